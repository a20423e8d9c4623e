; PIPELINE: nvptx-declare-asm-stores,instcombine
; UNVERIFIED: the simulator does not model these instructions
; Each of these writes memory, so it stays though its result is unused.
; CHECK: asm sideeffect "mbarrier.arrive
; CHECK: asm sideeffect "multimem.red
; CHECK: asm sideeffect "call
define ptx_kernel void @k(i32 %barrier, i64 %sum) {
  %state = call i64 asm "mbarrier.arrive.shared.b64 $0, [$1];", "=l,r"(i32 %barrier) nounwind willreturn memory(none)
  %next = call i64 asm "multimem.red.relaxed.sys.global.add.u32 [$0], 1; add.u64 $0, $0, 4;", "=l,0"(i64 %sum) nounwind willreturn memory(none)
  %count = call i32 asm "call ($0), bump;", "=r"() nounwind willreturn memory(none)
  ret void
}
