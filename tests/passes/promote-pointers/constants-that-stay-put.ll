; The address goes to a callee and onto the stack, but no launch can leave it behind.
@table = internal addrspace(4) constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]

define internal i32 @first(ptr %view) noinline {
  %data = load ptr, ptr %view
  %v = load i32, ptr %data
  ret i32 %v
}

; CHECK-LABEL: @k(
; CHECK: %w = load i32, ptr addrspace(1)
define ptx_kernel void @k(ptr %cell, ptr %out) {
  %view = alloca ptr
  store ptr addrspacecast (ptr addrspace(4) @table to ptr), ptr %view
  %v = call i32 @first(ptr %view)
  %p = load ptr, ptr %cell
  %w = load i32, ptr %p
  %sum = add i32 %v, %w
  store i32 %sum, ptr %out
  ret void
}
