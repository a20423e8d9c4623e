; ARCH: sm_90
; PIPELINE: attributor,confirm-costs
; UNVERIFIED: only another unit calls the body

declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"
declare void @run(ptr)

; No call names it, but another unit gets its address.
; REMARK: missed HeapKept body
define internal ptr @body(i64 %n) {
  %block = call ptr @malloc(i64 %n)
  ret ptr %block
}

define ptx_kernel void @k() {
  call void @run(ptr @body)
  ret void
}
