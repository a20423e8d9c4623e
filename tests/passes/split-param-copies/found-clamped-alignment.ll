; A load that misses the written bytes is clamped to a place that is less aligned than its own.

; CHECK-LABEL: @k(
; CHECK: %v.written = load i32, ptr {{.*}}, align 4
define ptx_kernel void @k(ptr byval([16 x i32]) align 16 %s, ptr %out, i64 %i, i64 %n) {
  %tmp = alloca [16 x i32], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %tmp, ptr align 16 %s, i64 64, i1 false)
  %field = getelementptr inbounds i8, ptr %tmp, i64 12
  store i64 %n, ptr %field, align 4
  %at = getelementptr inbounds [4 x i32], ptr %tmp, i64 %i
  %v = load i32, ptr %at, align 16
  store i32 %v, ptr %out
  ret void
}
