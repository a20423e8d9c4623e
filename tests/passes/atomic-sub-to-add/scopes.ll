; ASM-NOT: .cas.
; ASM: atom.global.add.f64
; ASM: atom.relaxed.sys.global.add.f64
; ASM: atom.acq_rel.cta.global.add.f64
; ASM: fence.sc.gpu
; ASM: atom.acquire.gpu.global.add.f64
; ASM: atom.release.sys.global.add.noftz.f16
; ASM-NOT: .cas.
; REMARK: passed AtomicAdd k
define ptx_kernel void @k(ptr %p, ptr %h, ptr %out, double %v) {
  %a = atomicrmw fsub ptr %p, double %v syncscope("device") monotonic
  %b = atomicrmw fsub ptr %p, double %a monotonic
  %c = atomicrmw fsub ptr %p, double %v syncscope("block") acq_rel
  %d = atomicrmw fsub ptr %p, double 1.0 syncscope("device") seq_cst
  %e = atomicrmw fsub ptr %h, half 1.0 release
  store double %d, ptr %out
  ret void
}
