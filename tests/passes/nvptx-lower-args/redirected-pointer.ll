; Stock codegen takes every pointer that is loaded from a parameter for a global one.

@tile = internal addrspace(3) global i32 undef

; Here the kernel may first put a shared address in the field.
; ASM-LABEL: .entry redirected(
; ASM-NOT: st.global
; ASM: st.b32 [%rd{{[0-9]+}}], 7;
define ptx_kernel void @redirected(ptr byval([2 x ptr]) align 8 %views, i64 %n) {
  %i = and i64 %n, 1
  %at = getelementptr inbounds ptr, ptr %views, i64 %i
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %at
  %p = load ptr, ptr %views
  store i32 7, ptr %p
  ret void
}
