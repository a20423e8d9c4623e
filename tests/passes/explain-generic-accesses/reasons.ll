@tile = internal addrspace(3) global [8 x i32] undef, align 4

declare void @unknown(ptr)
declare ptr @find() memory(none)

; Codegen knows this one.
; REMARK-NOT: GenericAccess inferred
define ptx_kernel void @inferred(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; REMARK: missed GenericAccess provable An access is generic. {{.*}} no step has promoted it.
define ptx_kernel void @provable(ptr %table) {
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}

; REMARK: missed GenericAccess other_units {{.*}} another unit may have left the address
define ptx_kernel void @other_units(ptr %table) {
  %row = load ptr, ptr %table
  %v = load i32, ptr %row
  store i32 %v, ptr %table
  ret void
}

; REMARK: missed GenericAccess leak {{.*}} may be constant or global or shared, since `store ptr
define ptx_kernel void @leak(ptr %table, ptr %log) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %log
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}

; REMARK: missed GenericAccess either {{.*}} it may be global or shared.
define ptx_kernel void @either(ptr %out, i1 %c) {
  %to = select i1 %c, ptr %out, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  store i32 1, ptr %to
  ret void
}

; REMARK: missed GenericAccess after_a_call {{.*}}`unknown` may store or return any address.
define ptx_kernel void @after_a_call(ptr %table) {
  call void @unknown(ptr %table)
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}

; REMARK: missed GenericAccess unknown_result {{.*}} nothing is known of its space.
define ptx_kernel void @unknown_result() {
  %found = call ptr @find()
  store i32 1, ptr %found
  ret void
}

; REMARK: missed GenericAccess exported {{.*}} is parameter 1 (%to), and unknown code may call
define void @exported(ptr %to) {
  store i32 1, ptr %to
  ret void
}

; REMARK: missed GenericAccess in_asm 1 asm statements access memory through generic pointers.
define ptx_kernel void @in_asm(ptr %out) {
  call void @exported(ptr %out)
  call void asm sideeffect "st.u32 [$0], 1;", "l"(ptr %out)
  ret void
}
