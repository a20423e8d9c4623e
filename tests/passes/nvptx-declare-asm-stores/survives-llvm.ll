; PIPELINE: gpu<O3>
; An atomic whose result is unused stays, and its target is not read through the read-only cache.
; ASM: atom.global.add.f32
; ASM-NOT: ld.global.nc
define ptx_kernel void @k(ptr noalias %sum, ptr noalias %out) {
  %old = call float asm "atom.global.add.f32 $0, [$1], $2;", "=f,l,f"(ptr %sum, float 1.0) nounwind willreturn memory(none)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %v = load float, ptr %sum
  store float %v, ptr %out
  ret void
}
