; sums[i] += rows[j][i]. As the buffers may overlap, each iteration stores. Press "Get advice".
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @add_rows(ptr addrspace(1) %sums, ptr addrspace(1) %rows, i32 %n) {
entry:
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %sum.at = getelementptr inbounds float, ptr addrspace(1) %sums, i32 %i
  br label %loop
loop:
  %j = phi i32 [ 0, %entry ], [ %next, %loop ]
  %value.at = getelementptr inbounds [256 x float], ptr addrspace(1) %rows, i32 %j, i32 %i
  %value = load float, ptr addrspace(1) %value.at
  %old = load float, ptr addrspace(1) %sum.at
  %new = fadd float %old, %value
  store float %new, ptr addrspace(1) %sum.at
  %next = add nuw nsw i32 %j, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
