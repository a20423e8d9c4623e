; PIPELINE: scalarize-small-arrays<max-elements=1>
; CHECK-NOT: is_hit

; REMARK: analysis ArrayKept pair {{.*}} can reach 2 elements, and the limit is 1
define ptx_kernel void @pair(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
