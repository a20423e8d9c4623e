@kept = internal addrspace(4) constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]

define internal void @remember(ptr %cell, ptr %address) noinline {
  store ptr %address, ptr %cell
  ret void
}

define ptx_kernel void @earlier(ptr %cell) {
  call void @remember(ptr %cell, ptr addrspacecast (ptr addrspace(4) @kept to ptr))
  ret void
}

; CHECK-LABEL: @later(
; CHECK: load i32, ptr %p
define ptx_kernel void @later(ptr %cell, ptr %out) {
  %p = load ptr, ptr %cell
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}
