; ARCH: sm_90
; PIPELINE: attributor,default<O3>,nvptx-mark-invariant-loads,confirm-costs

declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"

; The function is gone, but its call lives on in the kernel.
; REMARK: missed HeapKept inlined
define internal ptr @inlined(i64 %n) {
  %block = call ptr @malloc(i64 %n)
  ret ptr %block
}

define ptx_kernel void @k(ptr %out, i64 %n) {
  %block = call ptr @inlined(i64 %n)
  store ptr %block, ptr %out
  ret void
}

; REMARK: analysis LoadNotInvariant unproved
define ptx_kernel void @unproved(ptr %in, ptr %out) {
  %x = load i32, ptr %in
  store i32 %x, ptr %out
  ret void
}
