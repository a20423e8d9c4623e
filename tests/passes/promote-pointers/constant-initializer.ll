; An initializer puts the address of constant memory into global memory.

@weights = internal addrspace(4) constant [2 x i32] [i32 3, i32 5]
@current = addrspace(1) global ptr addrspacecast (ptr addrspace(4) @weights to ptr)

; CHECK: %v = load i32, ptr %from
define ptx_kernel void @k(ptr %out) {
  %from = load ptr, ptr addrspace(1) @current
  %v = load i32, ptr %from
  store i32 %v, ptr %out
  ret void
}
