; The module was built with -ffp-contract=off. Neither a name nor another flag says otherwise.
; CHECK-NOT: contract float
; ASM-NOT: fma
define internal float @__nv_mix(float %x) {
  %product = fmul float %x, %x
  %sum = fadd float %product, 2.0
  ret float %sum
}

define ptx_kernel void @k(ptr %out, float %x) {
  %contract = call nnan float @__nv_mix(float %x)
  store float %contract, ptr %out
  ret void
}
