; The callee's addresses must stay in bounds on the way to what it writes.

define internal void @set_second(ptr %p, i32 %n) noinline {
  %end = getelementptr inbounds i8, ptr %p, i64 32
  %at = getelementptr inbounds i8, ptr %end, i64 -28
  store i32 %n, ptr %at
  ret void
}

; CHECK-LABEL: @k(
; CHECK: %tmp.written = alloca [32 x i8]
define ptx_kernel void @k(ptr byval([32 x i32]) align 4 %s, ptr %out, i64 %i, i32 %n) {
  %tmp = alloca [32 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  call void @set_second(ptr %tmp, i32 %n)
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
