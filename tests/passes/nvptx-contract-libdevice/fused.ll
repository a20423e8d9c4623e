; REMARK: passed LibdeviceContracted None Codegen may fuse 2 operations
; CHECK-LABEL: @__nv_mix(
; CHECK: fmul contract float
; CHECK: fadd contract float
; ASM: fma.rn.f32
define internal float @__nv_mix(float %x) {
  %product = fmul float %x, %x
  %sum = fadd float %product, 2.0
  ret float %sum
}

; An operation of the module's own keeps its flags.
; CHECK-LABEL: @k(
; CHECK: fmul float
define ptx_kernel void @k(ptr %out, float %x) {
  %mixed = call contract float @__nv_mix(float %x)
  %scaled = fmul float %mixed, 3.0
  store float %scaled, ptr %out
  ret void
}
