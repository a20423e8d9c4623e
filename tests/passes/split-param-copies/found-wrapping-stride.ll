; An offset that wraps around is no longer a multiple of 12. The store lands at byte 4.

; CHECK-LABEL: @k(
; CHECK-NOT: is_written
; CHECK: ret void
define ptx_kernel void @k(ptr byval([24 x i32]) align 4 %s, ptr %out, i64 %i, i64 %n) {
  %tmp = alloca [24 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 96, i1 false)
  %far = add i64 %i, 3074457345618258603
  %to = getelementptr [3 x i32], ptr %tmp, i64 %far
  %wide = sext i64 %n to i96
  store i96 %wide, ptr %to, align 4
  %at = getelementptr inbounds [3 x i32], ptr %tmp, i64 %i
  %v = load i96, ptr %at, align 4
  store i96 %v, ptr %out
  ret void
}
