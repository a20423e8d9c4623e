; Where a caller is out of sight, codegen ignores `alignstack`, and so loads must not rely on it.

%Pair = type { i32, i32 }

; Other modules can call it.
; CHECK-LABEL: define i32 @exported(
; CHECK: load i32, ptr %p, align 4
define i32 @exported(ptr byval(%Pair) align 4 alignstack(16) %p) {
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

; It is an argument of a call, not its callee.
; CHECK-LABEL: define internal i32 @passed_on(
; CHECK: load i32, ptr %p, align 4
; REMARK: missed ParamAlignKept passed_on {{.*}} address is taken by the call to `apply`.
define internal i32 @passed_on(ptr byval(%Pair) align 4 alignstack(16) %p, %Pair %q) {
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

; A call gives it another type.
; CHECK-LABEL: define internal i32 @miscalled(
; CHECK: load i32, ptr %p, align 4
; REMARK-NEXT: missed ParamAlignKept miscalled {{.*}} passes them another way.
define internal i32 @miscalled(ptr byval(%Pair) align 4 alignstack(16) %p, %Pair %q) {
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

define internal i32 @apply(ptr %callee, ptr %source) {
  %v = call i32 %callee(ptr byval(%Pair) align 4 alignstack(16) %source, %Pair zeroinitializer)
  ret i32 %v
}

; A kernel's `alignstack` is part of its layout, and can be relied on.
; CHECK-LABEL: @caller(
; CHECK: %own = load i32, ptr %s, align 16
define ptx_kernel void @caller(ptr byval(%Pair) align 4 alignstack(16) %s, ptr %out) {
  %own = load i32, ptr %s, align 4
  %a = call i32 @exported(ptr byval(%Pair) align 4 alignstack(16) %out)
  %b = call i32 @apply(ptr @passed_on, ptr %out)
  %ab = add i32 %a, %b
  %sum = add i32 %ab, %own
  store i32 %sum, ptr %out
  %never = icmp eq ptr %out, null
  br i1 %never, label %miscall, label %done
miscall:
  call void @miscalled(ptr byval(%Pair) align 4 alignstack(16) %out, %Pair zeroinitializer)
  br label %done
done:
  ret void
}
