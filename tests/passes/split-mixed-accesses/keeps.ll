; PIPELINE: split-mixed-accesses<max-branches=1>
; CHECK-NOT: br i1
; REMARK-NOT: passed
@tile = internal addrspace(3) global [4 x i32] undef

define void @unknown_space(ptr %any, i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %any
  store i32 1, ptr %p
  ret void
}

define ptx_kernel void @one_space(ptr %a, ptr %b, i1 %c) {
  %p = select i1 %c, ptr %a, ptr %b
  store i32 1, ptr %p
  ret void
}

define ptx_kernel void @atomic_on_the_stack(ptr %a, i1 %c) {
  %own = alloca i32
  %p = select i1 %c, ptr %a, ptr %own
  %old = atomicrmw add ptr %p, i32 1 monotonic
  ret void
}

define ptx_kernel void @too_many(ptr %a, i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %a
  %v = load i32, ptr %p
  store i32 %v, ptr %p
  ret void
}
