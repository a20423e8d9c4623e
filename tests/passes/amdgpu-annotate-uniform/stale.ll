; Codegen would make these loads scalar by itself. A second run adds nothing.
; ARCH: gfx942
; PIPELINE: amdgpu-annotate-uniform,amdgpu-annotate-uniform

; CHECK-LABEL: @wide_acquire(
; CHECK: acquire
; CHECK-NEXT: asm sideeffect "", "~{memory}"()
; CHECK-NEXT: %v = load i32, ptr addrspace(1) %in, align 4{{$}}
; REMARK: passed StaleLoadPrevented wide_acquire
; ASM-LABEL: wide_acquire:
; ASM: ASMEND
; ASM: global_load_dword
; ASM: s_endpgm
define amdgpu_kernel void @wide_acquire(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  fence syncscope("agent") acquire
  %v = load i32, ptr addrspace(1) %in
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; The store is on no path to the load. Only an asm that is handed the pointer may write it.
; CHECK-LABEL: @written_by_another_wave(
; CHECK: acquire
; CHECK-NEXT: asm sideeffect "", "s,~{memory}"(ptr addrspace(1) %data)
; CHECK-NEXT: %v = load i32, ptr addrspace(1) %data, align 4{{$}}
; ASM-LABEL: written_by_another_wave:
; ASM: ASMEND
; ASM: global_load_dword
define amdgpu_kernel void @written_by_another_wave(ptr addrspace(1) noalias %data, ptr addrspace(1) noalias %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %wave = call i32 @llvm.amdgcn.readfirstlane(i32 %id)
  %is_first = icmp eq i32 %wave, 0
  br i1 %is_first, label %write, label %read
write:
  store i32 1, ptr addrspace(1) %data
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  ret void
read:
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v = load i32, ptr addrspace(1) %data
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; A load that differs between lanes is never scalar.
; CHECK-LABEL: @divergent(
; CHECK-NOT: asm
define amdgpu_kernel void @divergent(ptr addrspace(1) %data) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %id
  fence syncscope("agent") acquire
  %v = load i32, ptr addrspace(1) %at
  %next = add i32 %v, 1
  store i32 %next, ptr addrspace(1) %at
  ret void
}
