; ARCH: gfx942
; CHECK: atomicrmw fadd ptr addrspace(1) %p, double %negated syncscope("agent") acquire
; ASM-NOT: cmpswap
; ASM: global_atomic_add_f64
define amdgpu_kernel void @k(ptr addrspace(1) %p, double %v) {
  %old = atomicrmw fsub ptr addrspace(1) %p, double %v syncscope("agent") acquire, !amdgpu.no.fine.grained.memory !0
  ret void
}
!0 = !{}
