; Parameters that the early copy must not touch.

; A device function has its own copy already.
; CHECK-LABEL: define i32 @device(
; CHECK-NOT: alloca
; REMARK-NOT: device
define i32 @device(ptr byval(i32) align 4 %s) {
  %v = load i32, ptr %s
  ret i32 %v
}

; All threads must see a grid constant at one address.
; CHECK-LABEL: @grid_constant(
; CHECK-NOT: alloca
; REMARK: missed ParamNotLowered grid_constant {{.*}} it is a grid constant.
define ptx_kernel void @grid_constant(ptr readonly byval(i32) align 4 "nvvm.grid_constant" %s, ptr %out) {
  %v = call i32 @device(ptr byval(i32) align 4 %s)
  store i32 %v, ptr %out
  ret void
}

; A stack address must not be cast to parameter space. This also keeps a second run harmless.
; CHECK-LABEL: @already_cast(
; CHECK-NOT: alloca
; REMARK-NEXT: missed ParamNotLowered already_cast {{.*}} already read through parameter space.
define ptx_kernel void @already_cast(ptr byval(i32) align 4 %s, ptr %out) {
  %p = addrspacecast ptr %s to ptr addrspace(101)
  %v = load i32, ptr addrspace(101) %p
  store i32 %v, ptr %out
  ret void
}
