; OpenMP's globalized variables are heap blocks too.

declare ptr @__kmpc_alloc_shared(i64)
declare void @__kmpc_free_shared(ptr, i64)
declare void @unknown(ptr)

; CHECK-LABEL: @from_openmp(
; CHECK: alloca [4 x i8]
; CHECK-NOT: @__kmpc
define ptx_kernel void @from_openmp(ptr %out, i32 %x) {
  %p = call ptr @__kmpc_alloc_shared(i64 4)
  store i32 %x, ptr %p
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  call void @__kmpc_free_shared(ptr %p, i64 4)
  ret void
}

; CHECK-LABEL: @given_away(
; CHECK: call ptr @__kmpc_alloc_shared(
; REMARK-NOT: HeapKept
define ptx_kernel void @given_away() {
  %p = call ptr @__kmpc_alloc_shared(i64 4)
  call void @unknown(ptr %p)
  call void @__kmpc_free_shared(ptr %p, i64 4)
  ret void
}
