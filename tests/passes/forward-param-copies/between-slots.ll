; Erasing a slot also erases the copies into it, which are reads of other slots.

; The slot is copied onto itself.
; CHECK-LABEL: @onto_itself(
; CHECK-NOT: alloca
define ptx_kernel void @onto_itself(ptr byval([32 x i32]) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca [32 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  %half = getelementptr i8, ptr %tmp, i64 64
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %half, ptr align 4 %tmp, i64 32, i1 false)
  ret void
}

; The one read that keeps %a goes with %b, so nothing is left to explain.
; CHECK-LABEL: @obstacle_goes(
; CHECK: load i32, ptr %s
; REMARK-NOT: missed
define ptx_kernel void @obstacle_goes(ptr byval([8 x i32]) align 4 %s, ptr %out) {
  %a = alloca [8 x i32], align 4
  %b = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a, ptr align 4 %s, i64 16, i1 false)
  %half = getelementptr i8, ptr %a, i64 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %half, ptr align 4 %s, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %b, ptr align 4 %a, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %b, ptr align 4 %s, i64 32, i1 false)
  %v = load i32, ptr %b
  store i32 %v, ptr %out
  ret void
}
