; A write that touches no byte of the copy: it has no size, or lies outside and never runs.

; CHECK-LABEL: @k(
; CHECK-NOT: alloca [16 x i32]
; CHECK: ret void
define ptx_kernel void @k(ptr byval([16 x i32]) align 4 %s, ptr %out, i64 %i, i32 %n) {
  %tmp = alloca [16 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 64, i1 false)
  call void @llvm.memset.p0.i64(ptr %tmp, i8 0, i64 0, i1 false)
  %is_large = icmp eq i32 %n, 12345
  br i1 %is_large, label %outside, label %done
outside:
  %beyond = getelementptr i8, ptr %tmp, i64 80
  store i32 %n, ptr %beyond
  br label %done
done:
  %j = and i64 %i, 15
  %at = getelementptr inbounds i32, ptr %tmp, i64 %j
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
