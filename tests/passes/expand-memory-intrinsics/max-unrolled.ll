; The option sets where loops begin.
; PIPELINE: expand-memory-intrinsics<max-unrolled=9>

; Nine accesses are written out.
; CHECK-LABEL: @nine(
; CHECK-NOT: {{phi|call void}}
define ptx_kernel void @nine(ptr %to) {
  call void @llvm.memset.p0.i64(ptr align 8 %to, i8 0, i64 72, i1 false)
  ret void
}

; Ten are a loop.
; CHECK-LABEL: @ten(
; CHECK: phi i64
define ptx_kernel void @ten(ptr %to) {
  call void @llvm.memset.p0.i64(ptr align 8 %to, i8 0, i64 80, i1 false)
  ret void
}
