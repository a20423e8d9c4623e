; Before sm_70 a parameter has no generic address.
; ARCH: sm_60

define internal i32 @first(ptr %p) noinline {
  %v = load i32, ptr %p
  ret i32 %v
}

; What would be lent is copied.
; CHECK-LABEL: @to_reader(
; CHECK-NOT: grid_constant
; CHECK: call i32 @first(ptr %s.copy)
; ASM-NOT: cvta.param
; REMARK: missed ParamCopied to_reader {{.*}} only from sm_70 and PTX 7.7.
define ptx_kernel void @to_reader(ptr byval([2 x i32]) align 4 %s, ptr %out) {
  %v = call i32 @first(ptr %s)
  store i32 %v, ptr %out
  ret void
}

; Plain loads need no address.
; CHECK-LABEL: @loads(
; CHECK-NOT: alloca
; REMARK-NEXT: passed ParamReadInPlace loads
define ptx_kernel void @loads(ptr byval([2 x i32]) align 4 %s, ptr %out) {
  %v = load i32, ptr %s
  store i32 %v, ptr %out
  ret void
}

; The user's promise cannot be kept either.
; CHECK-LABEL: @promised(
; CHECK-NOT: grid_constant
; CHECK: call i32 @first(ptr %s.copy)
; REMARK-NEXT: missed ParamCopied promised
define ptx_kernel void @promised(ptr readonly byval([2 x i32]) align 4 "nvvm.grid_constant" %s, ptr %out) {
  %v = call i32 @first(ptr %s)
  store i32 %v, ptr %out
  ret void
}
