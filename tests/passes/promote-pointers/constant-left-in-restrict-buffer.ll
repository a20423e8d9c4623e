@table = addrspace(4) externally_initialized constant [4 x i32] zeroinitializer

; `noalias` holds for one launch. What the buffer is given stays there for the next.
define ptx_kernel void @leave(ptr noalias %slot) {
  store ptr addrspacecast (ptr addrspace(4) @table to ptr), ptr %slot
  ret void
}

; CHECK-LABEL: @find(
; CHECK: %v = load i32, ptr %p
define ptx_kernel void @find(ptr %slot, ptr %out) {
  %p = load ptr, ptr %slot
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}
