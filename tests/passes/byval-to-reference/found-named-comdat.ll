; ARCH: gfx942
; A local function may be in the comdat of another.

$group = comdat any

; CHECK: define internal i32 @get(ptr addrspace(5) readonly
define internal i32 @get(ptr addrspace(5) byval([8 x i32]) align 4 %s, i32 %i) noinline comdat($group) {
  %at = getelementptr inbounds i32, ptr addrspace(5) %s, i32 %i
  %v = load i32, ptr addrspace(5) %at
  ret i32 %v
}

define weak_odr amdgpu_kernel void @group(ptr addrspace(1) %out, i32 %i) comdat {
  %tmp = alloca [8 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(1) align 4 %out, i64 32, i1 false)
  %v = call i32 @get(ptr addrspace(5) byval([8 x i32]) align 4 %tmp, i32 %i)
  store i32 %v, ptr addrspace(1) %out
  ret void
}
