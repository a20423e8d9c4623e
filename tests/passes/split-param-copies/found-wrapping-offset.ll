; ARCH: gfx942
; Stack addresses have 32 bits, so without `inbounds` the high bits of an offset are lost.

; CHECK-LABEL: @k(
; CHECK: trunc i64 {{.*}} to i32
define amdgpu_kernel void @k(ptr addrspace(4) byref([16 x i32]) align 4 %s, ptr addrspace(1) %out, i32 %i, i32 %n) {
  %tmp = alloca [16 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(4) align 4 %s, i64 64, i1 false)
  %far = or i32 %i, 1073741824
  %to = getelementptr i32, ptr addrspace(5) %tmp, i32 %far
  store i32 %n, ptr addrspace(5) %to
  %at = getelementptr inbounds i32, ptr addrspace(5) %tmp, i32 %i
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}
