; UNVERIFIED: the simulator has no matrix instructions
@tile = internal addrspace(3) global [256 x i32] undef, align 16

; ldmatrix has no form for global memory.
; ASM: ldmatrix.sync.aligned.m8n8.x1.shared.b16
; ASM: ldmatrix.sync.aligned.m8n8.x1.b16
; ASM: wmma.store.d.sync.aligned.row.m8n8k32.global.s32
; ASM: wmma.store.d.sync.aligned.row.m8n8k32.shared.s32
define ptx_kernel void @k(ptr %out) {
  %tile = addrspacecast ptr addrspace(3) @tile to ptr
  %a = call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p0(ptr nonnull %tile)
  %b = call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p0(ptr %out)
  call void @llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32.p0(ptr %out, i32 %a, i32 %b, i32 8)
  call void @llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32.p0(ptr %tile, i32 %a, i32 %b, i32 8)
  ret void
}
