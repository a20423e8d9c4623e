; The loads lie at 4 + 8 * i, so none of them fits into the written bytes at either end.

; CHECK-LABEL: @k(
; CHECK-NOT: select
; CHECK: ret void
define ptx_kernel void @k(ptr byval([16 x i32]) align 4 %s, ptr %out, i64 %i, i32 %n) {
  %tmp = alloca [16 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 64, i1 false)
  store i32 %n, ptr %tmp
  %last = getelementptr inbounds i8, ptr %tmp, i64 60
  store i32 %n, ptr %last
  %pairs = getelementptr inbounds i8, ptr %tmp, i64 4
  %at = getelementptr inbounds i64, ptr %pairs, i64 %i
  %v = load i64, ptr %at, align 4
  store i64 %v, ptr %out
  ret void
}
