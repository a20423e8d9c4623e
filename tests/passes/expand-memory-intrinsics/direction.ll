; UNVERIFIED: the simulator has no cluster space.
; When a memmove needs a test of its direction at run time.

; A shared::cluster address may be that of the block's own shared memory.
; CHECK-LABEL: @from_cluster(
; CHECK: icmp ugt ptr
define void @from_cluster(ptr addrspace(3) %to, ptr addrspace(7) %from) {
  call void @llvm.memmove.p3.p7.i64(ptr addrspace(3) align 16 %to, ptr addrspace(7) align 16 %from, i64 128, i1 false)
  ret void
}

; No loaded pointer leads into a parameter that does not escape. Codegen would abort on the test.
; CHECK-LABEL: @from_parameter(
; CHECK-NOT: icmp
; ASM: .entry from_parameter(
define ptx_kernel void @from_parameter(ptr byval([32 x i32]) align 4 %s, ptr %table) {
  %to = load ptr, ptr %table
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %to, ptr align 4 %s, i64 128, i1 false)
  ret void
}
