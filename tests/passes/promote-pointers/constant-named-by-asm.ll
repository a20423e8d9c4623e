@table = addrspace(4) externally_initialized constant [4 x i32] zeroinitializer

define ptx_kernel void @leave(ptr %slot) {
  %p = call ptr asm "cvta.const.u64 $0, table;", "=l"()
  store ptr %p, ptr %slot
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
