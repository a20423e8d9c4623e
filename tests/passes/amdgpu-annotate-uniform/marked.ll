; ARCH: gfx942

@tile = internal addrspace(3) global i32 undef, align 4

; CHECK-LABEL: @written_later(
; CHECK: %v = load {{.*}} !amdgpu.noclobber
; REMARK: passed LoadsUnclobbered written_later Marked 1 load
define amdgpu_kernel void @written_later(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %v = load i32, ptr addrspace(1) %in
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @other_bytes(
; CHECK: %v = load {{.*}} !amdgpu.noclobber
define amdgpu_kernel void @other_bytes(ptr addrspace(1) %data) {
  store i32 1, ptr addrspace(1) %data
  %second = getelementptr i32, ptr addrspace(1) %data, i64 1
  %v = load i32, ptr addrspace(1) %second
  store i32 %v, ptr addrspace(1) %data
  ret void
}

; CHECK-LABEL: @after_an_exchange(
; CHECK: %v = load {{.*}} !amdgpu.noclobber
define amdgpu_kernel void @after_an_exchange(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(3) @tile
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v = load i32, ptr addrspace(1) %in
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @after_a_hint_and_an_atomic(
; CHECK: %v = load {{.*}} !amdgpu.noclobber
; ASM-LABEL: after_a_hint_and_an_atomic:
; ASM-NOT: global_load
; ASM: s_endpgm
define amdgpu_kernel void @after_a_hint_and_an_atomic(ptr addrspace(1) %in, ptr addrspace(1) noalias %count) {
  call void @llvm.amdgcn.s.setprio(i16 1)
  %old = atomicrmw add ptr addrspace(1) %count, i32 1 monotonic
  %v = load i32, ptr addrspace(1) %in
  %again = atomicrmw add ptr addrspace(1) %count, i32 %v monotonic
  ret void
}
