; PIPELINE: nvptx-approximate-math,default<O2>
; UNVERIFIED: the results are approximate
; A whole exponent that inlining reveals keeps the sign of a negative base.
define internal float @power(float %x, float %y) {
  %p = call fast float @llvm.pow.f32(float %x, float %y)
  ret float %p
}

; CHECK-LABEL: @square(
; CHECK: fmul {{.*}}%x, %x
; CHECK-NEXT: ret
define float @square(float %x) {
  %p = call float @power(float %x, float 2.0)
  ret float %p
}

; CHECK-LABEL: @cube(
; CHECK: @llvm.fabs.f32(float %x)
; CHECK: @llvm.copysign.f32(
define float @cube(float %x) {
  %p = call float @power(float %x, float 3.0)
  ret float %p
}

; CHECK-LABEL: @unknown(
; CHECK: lg2.approx.f(float %x)
; CHECK-NEXT: fmul
; CHECK-NEXT: ex2.approx
; CHECK-NEXT: ret
define float @unknown(float %x, float %y) {
  %p = call float @power(float %x, float %y)
  ret float %p
}
