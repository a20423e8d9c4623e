; ARCH: gfx942

@tile = internal addrspace(3) global [8 x i32] undef, align 4

; CHECK-LABEL: @chain(
; CHECK: load ptr, ptr addrspace(1) %table.global
; CHECK: store i32 1, ptr addrspace(1) %row.global
; REMARK: passed PointersPromoted chain
define amdgpu_kernel void @chain(ptr %table) {
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}

; CHECK-LABEL: @leak(
; CHECK: store i32 1, ptr %row
define amdgpu_kernel void @leak(ptr addrspace(1) %table) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(1) %table
  %row = load ptr, ptr addrspace(1) %table
  store i32 1, ptr %row
  ret void
}
