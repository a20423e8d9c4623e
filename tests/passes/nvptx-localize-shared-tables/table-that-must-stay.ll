; A copy would miss a write, or have another address than the table.

; CHECK: @written = internal global
; CHECK: @exported = constant
; CHECK: @handed_on = private constant
; CHECK: @set_by_host = internal externally_initialized constant
@a = internal addrspace(3) global i32 undef
@written = internal global ptr addrspace(3) @a
@exported = constant ptr addrspace(3) @a
@handed_on = private constant ptr addrspace(3) @a
@set_by_host = internal externally_initialized constant ptr addrspace(3) @a

; CHECK-NOT: alloca
define ptx_kernel void @k(ptr %out) {
  store ptr @handed_on, ptr %out
  ret void
}
