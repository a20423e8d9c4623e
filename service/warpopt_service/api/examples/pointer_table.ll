; rows[block][thread] *= 2, through a table of pointers, as in batched BLAS.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @scale_rows(ptr %rows) "target-cpu"="gfx942" {
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr inbounds ptr, ptr %rows, i32 %block
  %row = load ptr, ptr %slot
  call void @scale(ptr %row, i32 %thread)
  ret void
}

define internal void @scale(ptr %row, i32 %i) noinline {
  %at = getelementptr inbounds float, ptr %row, i32 %i
  %old = load float, ptr %at
  %new = fmul float %old, 2.0
  store float %new, ptr %at
  ret void
}
