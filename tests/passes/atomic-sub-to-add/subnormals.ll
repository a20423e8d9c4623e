; The add of a float in global memory flushes subnormals.
@sum = internal addrspace(3) global float undef

; CHECK-LABEL: @tested(
; CHECK: fcmp oge float {{.*}}, 0x39B0000000000000
; CHECK: atomicrmw fadd
; CHECK: atomicrmw fsub
define ptx_kernel void @tested(ptr %p, ptr %out, float %v) {
  %old = atomicrmw fsub ptr %p, float %v syncscope("device") monotonic
  store float %old, ptr %out
  ret void
}

; CHECK-LABEL: @exact(
; CHECK-NOT: fsub
define ptx_kernel void @exact(ptr %p, float %v) {
  %a = atomicrmw fsub ptr %p, float 1.0 monotonic
  %b = atomicrmw fsub ptr addrspace(3) @sum, float %v monotonic
  ret void
}

; CHECK-LABEL: @flushes(
; CHECK-NOT: fsub
define ptx_kernel void @flushes(ptr %p, float %v) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %old = atomicrmw fsub ptr %p, float %v monotonic
  ret void
}
