; A copy within the slot, whose source is only partly filled from the parameter.

; CHECK-LABEL: @k(
; CHECK: ret void
define ptx_kernel void @k(ptr byval([16 x i32]) align 4 %s, ptr %out, i64 %i) {
  %tmp = alloca [20 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 64, i1 false)
  %tail = getelementptr inbounds i8, ptr %tmp, i64 60
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %tail, i64 8, i1 false)
  %j = and i64 %i, 14
  %at = getelementptr inbounds i32, ptr %tmp, i64 %j
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
