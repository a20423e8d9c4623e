; ARCH: gfx942

; REMARK-NOT: GenericAccess specific
define amdgpu_kernel void @specific(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  ret void
}

; REMARK: missed GenericAccess flat 2 accesses are generic. The pointer is loaded by
define amdgpu_kernel void @flat(ptr addrspace(1) %table) {
  %row = load ptr, ptr addrspace(1) %table
  %far = getelementptr i32, ptr %row, i64 8
  store i32 1, ptr %row
  store i32 2, ptr %far
  ret void
}
