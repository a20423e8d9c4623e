; A parameter that is only loaded or copied from is read in parameter space.

%Table = type { i32, [16 x i32] }

; Loads at a fixed and at a run-time offset.
; CHECK-LABEL: @loads(
; CHECK-NOT: {{alloca|grid_constant}}
; CHECK: [[T:%[^ ]+]] = addrspacecast ptr %t to ptr addrspace(101)
; CHECK: %n = load i32, ptr addrspace(101) [[T]]
; CHECK: %v = load i32, ptr addrspace(101) %at
; ASM-LABEL: .entry loads(
; ASM-NOT: .local
; REMARK: passed ParamReadInPlace loads Reads parameter 1 (%t: %Table, 68 bytes) in place.
define ptx_kernel void @loads(ptr byval(%Table) align 4 %t, ptr %out) {
  %n = load i32, ptr %t
  %i = and i32 %n, 15
  %at = getelementptr inbounds %Table, ptr %t, i32 0, i32 1, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; Nothing overlaps read-only memory, so a memmove from it becomes a memcpy.
; CHECK-LABEL: @moved_from(
; CHECK: call void @llvm.memcpy.p0.p101.i64(ptr align 4 %out, ptr addrspace(101) align 4 %t.param, i64 16,
; ASM-LABEL: .entry moved_from(
; ASM-NOT: .local
; REMARK-NEXT: passed ParamReadInPlace moved_from
define ptx_kernel void @moved_from(ptr byval(%Table) align 4 %t, ptr %out) {
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %out, ptr align 4 %t, i64 16, i1 false)
  ret void
}

; A cast that is there already is not made twice.
; CHECK-LABEL: @already_cast(
; CHECK: %p = addrspacecast
; CHECK-NOT: addrspacecast
; REMARK-NEXT: passed ParamReadInPlace already_cast
define ptx_kernel void @already_cast(ptr byval(%Table) align 4 %t, ptr %out) {
  %p = addrspacecast ptr %t to ptr addrspace(101)
  %v = load i32, ptr addrspace(101) %p
  store i32 %v, ptr %out
  ret void
}

; A device function's parameter is not in read-only memory.
; CHECK-LABEL: define i32 @device(
; CHECK-NOT: addrspace(101)
; REMARK-NOT: device
define i32 @device(ptr byval(%Table) align 4 %t) {
  %v = load i32, ptr %t
  ret i32 %v
}

; An unused parameter needs no decision.
; CHECK-LABEL: @unused(
; CHECK-NOT: addrspacecast
; REMARK-NOT: unused
define ptx_kernel void @unused(ptr byval(%Table) align 4 %t, ptr %out) {
  %v = call i32 @device(ptr byval(%Table) align 4 %out)
  store i32 %v, ptr %out
  ret void
}
