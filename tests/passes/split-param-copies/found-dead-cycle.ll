; In code that never runs, an address may be computed from itself.

; CHECK-LABEL: @k(
; CHECK: ret void
define ptx_kernel void @k(ptr byval([16 x i32]) align 4 %s, ptr %out, i64 %i, i32 %n, i1 %c) {
  %tmp = alloca [16 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 64, i1 false)
  store i32 %n, ptr %tmp
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
dead:
  %p = select i1 %c, ptr %tmp, ptr %next
  %next = getelementptr inbounds i8, ptr %p, i64 4
  %w = load i32, ptr %next
  store i32 %w, ptr %out
  ret void
}
