@tile = internal addrspace(3) global [8 x i32] undef, align 4

; REMARK: passed Specialized put Cloned for pointers that are (shared).
define internal void @put(ptr %to) {
  store i32 1, ptr %to
  ret void
}

; CHECK-LABEL: define internal void @relay(
; CHECK: call void @put(
; REMARK: passed Specialized relay
define internal void @relay(ptr %to) {
  call void @put(ptr %to)
  ret void
}

; CHECK-LABEL: define void @exported(
; REMARK: passed Specialized exported Cloned for pointers that are (global).
define void @exported(ptr %to) {
  store i32 2, ptr %to
  ret void
}

; CHECK-LABEL: @k(
; CHECK: call void @relay(ptr %out)
; CHECK-NEXT: call void @relay.local(ptr addrspacecast
; CHECK-NEXT: call void @exported.local(ptr %other)
; CHECK-LABEL: define internal void @relay.local(
; CHECK: call void @put.local(
define ptx_kernel void @k(ptr %out, ptr %other) {
  call void @relay(ptr %out)
  call void @relay(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @exported(ptr %other)
  ret void
}
