; ARCH: sm_90
; PIPELINE: attributor,default<O3>,confirm-costs

declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"

; No kernel calls it.
; REMARK: analysis HeapKept unused {{.*}} The final code does not pay for this.
define ptr @unused(i64 %n) {
  %block = call ptr @malloc(i64 %n)
  ret ptr %block
}

define ptx_kernel void @k(ptr %out) {
  store i32 1, ptr %out
  ret void
}
