; tiles[i] = {}, for a struct of 4 KiB.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @clear(ptr addrspace(1) %tiles) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr inbounds [4096 x i8], ptr addrspace(1) %tiles, i32 %i
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 16 %at, i8 0, i64 4096, i1 false)
  ret void
}
