; AMDGPU's codegen does this itself.
; ARCH: gfx942
; CHECK-NOT: is_hit

define amdgpu_kernel void @k(i32 %n, ptr addrspace(1) %out) {
  %a = alloca [2 x i32], align 4, addrspace(5)
  store [2 x i32] [i32 2, i32 3], ptr addrspace(5) %a
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}
