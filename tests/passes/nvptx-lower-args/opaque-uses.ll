; Uses whose effect depends on more than the IR says.

; Inline asm may do anything with an address.
; CHECK-LABEL: @given_to_asm(
; CHECK: (ptr %s.copy)
; REMARK: missed ParamCopied given_to_asm {{.*}} its address is given to the inline asm
define ptx_kernel void @given_to_asm(ptr byval(i32) align 4 %s, ptr %out) {
  %v = call i32 asm "ld.u32 $0, [$1];", "=r,l"(ptr %s)
  store i32 %v, ptr %out
  ret void
}

; A target intrinsic can tell parameter space from the stack.
; CHECK-LABEL: @asks_for_the_space(
; CHECK: @llvm.nvvm.isspacep.local(ptr %s.copy)
; REMARK-NEXT: missed ParamCopied asks_for_the_space
define ptx_kernel void @asks_for_the_space(ptr byval(i32) align 4 %s, ptr %out) {
  %is_local = call i1 @llvm.nvvm.isspacep.local(ptr %s)
  store i1 %is_local, ptr %out
  ret void
}

; A pointer into parameter space that cannot be made generic again.
; CHECK-LABEL: @cast_escapes(
; CHECK-NOT: alloca
; CHECK: ptrtoint ptr addrspace(101) %p
; REMARK-NEXT: missed ParamNotLowered cast_escapes
define ptx_kernel void @cast_escapes(ptr byval(i32) align 4 %s, ptr %out) {
  %p = addrspacecast ptr %s to ptr addrspace(101)
  %address = ptrtoint ptr addrspace(101) %p to i64
  %low = and i64 %address, 3
  store i64 %low, ptr %out
  ret void
}
