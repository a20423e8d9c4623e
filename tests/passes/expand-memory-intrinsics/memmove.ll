; A memmove must read each byte before it overwrites it.

; To a higher address: the tail first, and then a loop that counts down.
; CHECK-LABEL: @upwards(
; CHECK-NOT: phi
; CHECK: ptr %from, i64 128
; CHECK: [[OFFSET:%[^ ]+]] = phi i64 [ 112,
; CHECK: [[NEXT:%[^ ]+]] = add i64 [[OFFSET]], -16
; CHECK-NEXT: icmp ne i64 [[NEXT]], -16
define ptx_kernel void @upwards(ptr %from) {
  %to = getelementptr inbounds i8, ptr %from, i64 4
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %to, ptr align 4 %from, i64 132, i1 false)
  ret void
}

; To a lower address: from the start.
; CHECK-LABEL: @downwards(
; CHECK: %from = getelementptr
; CHECK-NEXT: load i64, ptr %from,
; CHECK-NOT: icmp
define ptx_kernel void @downwards(ptr %to) {
  %from = getelementptr inbounds i8, ptr %to, i64 8
  call void @llvm.memmove.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 72, i1 false)
  ret void
}

; Only the addresses can tell, so there is code for both directions.
; CHECK-LABEL: @either_way(
; CHECK: [[ABOVE:%[^ ]+]] = icmp ugt ptr %to, %from
; CHECK-NEXT: br i1 [[ABOVE]], label %move.down, label %move.up
; CHECK: move.down:
; CHECK-NEXT: ptr %from, i64 64
; CHECK: move.up:
; CHECK-NEXT: load i64, ptr %from,
define ptx_kernel void @either_way(ptr %to, ptr %from) {
  call void @llvm.memmove.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 72, i1 false)
  ret void
}

; Addresses in two spaces are compared as generic ones.
; CHECK-LABEL: @two_spaces(
; CHECK: [[TO:%[^ ]+]] = addrspacecast ptr addrspace(1) %to to ptr
; CHECK-NEXT: icmp ugt ptr [[TO]], %from
define ptx_kernel void @two_spaces(ptr addrspace(1) %to, ptr %from) {
  call void @llvm.memmove.p1.p0.i64(ptr addrspace(1) align 8 %to, ptr align 8 %from, i64 72, i1 false)
  ret void
}

; Two objects cannot overlap.
; CHECK-LABEL: @two_objects(
; CHECK-NOT: {{icmp|call void}}
define ptx_kernel void @two_objects(ptr %to, ptr byval([9 x i64]) align 8 %from) {
  call void @llvm.memmove.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 72, i1 false)
  ret void
}

; In one object, a run-time index hides the direction too.
; CHECK-LABEL: @indexed(
; CHECK: icmp ugt ptr %to, %from
define ptx_kernel void @indexed(ptr %from, i64 %n) {
  %i = and i64 %n, 1
  %to = getelementptr inbounds i64, ptr %from, i64 %i
  call void @llvm.memmove.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 72, i1 false)
  ret void
}

; No pointer can be to a parameter whose address never escapes. Codegen could not compare it.
; CHECK-LABEL: @from_a_parameter(
; CHECK-NOT: {{icmp|call void}}
; ASM: .entry from_a_parameter(
define ptx_kernel void @from_a_parameter(ptr %table, ptr byval([9 x i64]) align 8 %from) {
  %to = load ptr, ptr %table
  call void @llvm.memmove.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 72, i1 false)
  ret void
}
