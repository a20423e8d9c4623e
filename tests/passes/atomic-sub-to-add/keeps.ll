; ARCH: sm_60
; sm_60 cannot state an ordering and has no add of halves, and the stack has no atomics.
; CHECK-COUNT-3: atomicrmw fsub
; REMARK-NOT: passed
define ptx_kernel void @k(ptr %p, double %v) {
  %own = alloca double
  %a = atomicrmw fsub ptr %p, double %v acquire
  %b = atomicrmw fsub ptr %p, half 1.0 syncscope("device") monotonic
  %c = atomicrmw fsub ptr %own, double %v syncscope("device") monotonic
  ret void
}
