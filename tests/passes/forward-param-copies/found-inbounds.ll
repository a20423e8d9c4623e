; The slot starts 16 bytes before the parameter would, so a step from there is not in bounds.

; CHECK-LABEL: @k(
; CHECK: %s.at = getelementptr i8, ptr %s, i64 -16
; CHECK: %at.param = getelementptr i32, ptr %s.at, i64 %index
define ptx_kernel void @k(ptr byval([8 x i32]) align 4 %s, ptr %out, i64 %i) {
  %tmp = alloca [12 x i32], align 4
  %member = getelementptr inbounds i8, ptr %tmp, i64 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %member, ptr align 4 %s, i64 32, i1 false)
  %low = and i64 %i, 7
  %index = add i64 %low, 4
  %at = getelementptr inbounds nuw i32, ptr %tmp, i64 %index
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
