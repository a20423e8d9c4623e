; The stack is a space of its own, with offsets of 32 bits.
; ARCH: gfx942

declare ptr @calloc(i64, i64)

; CHECK-LABEL: @heap(
; CHECK: %p.stack = alloca [4 x i8], align 16, addrspace(5)
; CHECK: addrspacecast ptr addrspace(5) %p.stack to ptr
define amdgpu_kernel void @heap(ptr %out, i32 %x) {
  %p = call ptr @calloc(i64 1, i64 4)
  store i32 %x, ptr %p
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @wraps(
; CHECK: store i32 %v, ptr %out
define amdgpu_kernel void @wraps(ptr %out) {
  %a = alloca i32, addrspace(5)
  %far = getelementptr i8, ptr addrspace(5) %a, i32 -2147483648
  %back = getelementptr i8, ptr addrspace(5) %far, i32 -2147483648
  store i32 1, ptr addrspace(5) %a
  store i32 2, ptr addrspace(5) %back
  %v = load i32, ptr addrspace(5) %a
  store i32 %v, ptr %out
  ret void
}
