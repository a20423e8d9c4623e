; AMDGPU codegen has a byte loop only for a large memset.
; ARCH: gfx942

; Above 1024 bytes it is widened.
; CHECK-LABEL: @large_fill(
; CHECK: store <4 x i32>
; ASM-LABEL: large_fill:
; ASM-NOT: global_store_byte
; ASM: global_store_dwordx4
; REMARK: passed ByteLoopWidened large_fill
define amdgpu_kernel void @large_fill(ptr addrspace(1) %to) {
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 16 %to, i8 1, i64 2048, i1 false)
  ret void
}

; Its copy loops are wide already.
; CHECK-LABEL: @large_copy(
; CHECK: call void @llvm.memcpy
; ASM-LABEL: large_copy:
; ASM-NOT: global_store_byte
; REMARK-NOT: large_copy
define amdgpu_kernel void @large_copy(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) {
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 16 %to, ptr addrspace(1) align 16 %from, i64 2048, i1 false)
  ret void
}
