; Each function has an access that must stay generic.
; REMARK-NOT: PointersPromoted

@tile = internal addrspace(3) global [8 x i32] undef, align 4

declare void @unknown(ptr)
declare ptr @find() memory(none)

; CHECK-LABEL: @leak(
; CHECK: store i32 1, ptr %row
define ptx_kernel void @leak(ptr %table) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %table
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}

; CHECK-LABEL: @leak_as_integer(
; CHECK: store i32 1, ptr %row
define ptx_kernel void @leak_as_integer(ptr %table) {
  %number = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  store i64 %number, ptr %table
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}

; CHECK-LABEL: @leak_by_copy(
; CHECK: store i32 1, ptr %row
define ptx_kernel void @leak_by_copy(ptr %table) {
  %slot = alloca ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  call void @llvm.memcpy.p0.p0.i64(ptr %table, ptr %slot, i64 8, i1 false)
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}

; CHECK-LABEL: @leak_by_another_thread(
; CHECK: store i32 1, ptr %row
define ptx_kernel void @leak_by_another_thread(ptr %table) {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %is_first = icmp eq i32 %id, 0
  br i1 %is_first, label %write, label %read
write:
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %table
  call void @llvm.nvvm.barrier.cta.sync.all(i32 0)
  ret void
read:
  call void @llvm.nvvm.barrier.cta.sync.all(i32 0)
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}

; CHECK-LABEL: @after_an_unknown_call(
; CHECK: store i32 1, ptr %row
define ptx_kernel void @after_an_unknown_call(ptr %table) {
  call void @unknown(ptr %table)
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}

; CHECK-LABEL: @unknown_result(
; CHECK: store i32 1, ptr %found
define ptx_kernel void @unknown_result() {
  %found = call ptr @find()
  store i32 1, ptr %found
  ret void
}

; CHECK-LABEL: @either(
; CHECK: store i32 1, ptr %to
define ptx_kernel void @either(ptr %out, i1 %c) {
  %to = select i1 %c, ptr %out, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  store i32 1, ptr %to
  ret void
}

; CHECK-LABEL: @exported(
; CHECK: store i32 1, ptr %to
define void @exported(ptr %to) {
  store i32 1, ptr %to
  ret void
}

define ptx_kernel void @calls_exported(ptr %out) {
  call void @exported(ptr %out)
  ret void
}

; CHECK-LABEL: @move_between_spaces(
; CHECK: @llvm.memmove.p0.p0.i64(
define ptx_kernel void @move_between_spaces(ptr %table) {
  %row = load ptr, ptr %table
  call void @llvm.memmove.p0.p0.i64(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %row, i64 8, i1 false)
  ret void
}

; CHECK-LABEL: @cluster_address(
; CHECK: store i32 1, ptr %row
define ptx_kernel void @cluster_address(ptr addrspace(7) %remote, ptr %table) {
  %generic = addrspacecast ptr addrspace(7) %remote to ptr
  store ptr %generic, ptr %table
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}
