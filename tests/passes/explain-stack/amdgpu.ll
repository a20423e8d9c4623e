; AMDGPU codegen puts a small array in registers, even if it is indexed at run time.
; ARCH: gfx942

; REMARK-NOT: small
define amdgpu_kernel void @small(i32 %n, ptr addrspace(1) %out) {
  %tmp = alloca [4 x i32], align 4, addrspace(5)
  store [4 x i32] [i32 2, i32 3, i32 5, i32 7], ptr addrspace(5) %tmp
  %i = and i32 %n, 3
  %at = getelementptr inbounds i32, ptr addrspace(5) %tmp, i32 %i
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; REMARK: missed StackObject large %tmp ([256 x i32]) takes 1024 bytes {{.*}} indexes it at run time.
define amdgpu_kernel void @large(i32 %n, ptr addrspace(1) %out) {
  %tmp = alloca [256 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(1) align 4 %out, i64 1024, i1 false)
  %i = and i32 %n, 255
  %at = getelementptr inbounds i32, ptr addrspace(5) %tmp, i32 %i
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}
