; ARCH: gfx942
; A load may promise that its address is not in the parameter's space.

define internal i32 @get(ptr %p) noinline {
  %v = load i32, ptr %p, !noalias.addrspace !0
  ret i32 %v
}

; CHECK-LABEL: @in_callee(
; CHECK: call i32 @get(ptr %flat)
define amdgpu_kernel void @in_callee(ptr addrspace(4) byref([8 x i32]) align 4 %s, ptr addrspace(1) %out) {
  %tmp = alloca [8 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(4) align 4 %s, i64 32, i1 false)
  %flat = addrspacecast ptr addrspace(5) %tmp to ptr
  %v = call i32 @get(ptr %flat)
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @in_kernel(
; CHECK: load i32, ptr addrspace(4) %s, align 4{{$}}
define amdgpu_kernel void @in_kernel(ptr addrspace(4) byref([8 x i32]) align 4 %s, ptr addrspace(1) %out) {
  %tmp = alloca [8 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(4) align 4 %s, i64 32, i1 false)
  %flat = addrspacecast ptr addrspace(5) %tmp to ptr
  %v = load i32, ptr %flat, !noalias.addrspace !0
  store i32 %v, ptr addrspace(1) %out
  ret void
}

!0 = !{i32 1, i32 5}
