; Layouts that are not ours to choose, or that gain nothing.

%Pair = type { i32, i32 }

@table = internal global ptr @address_taken

; Callers in other modules follow the ABI.
; CHECK-LABEL: define i32 @exported(%Pair %p)
; REMARK: missed ParamAlignKept exported {{.*}} other modules may call the function.
define i32 @exported(%Pair %p) {
  %v = extractvalue %Pair %p, 0
  ret i32 %v
}

; So do indirect calls.
; CHECK-LABEL: define internal i32 @address_taken(%Pair %p)
; REMARK-NEXT: missed ParamAlignKept address_taken {{.*}} address is taken by `@table`.
define internal i32 @address_taken(%Pair %p) {
  %v = extractvalue %Pair %p, 1
  ret i32 %v
}

; A call that states another alignment than the callee does.
; CHECK-LABEL: define internal i32 @mismatched(ptr byval(%Pair) align 4 %p)
; REMARK-NEXT: missed ParamAlignKept mismatched {{.*}} a call in caller passes them another way.
define internal i32 @mismatched(ptr byval(%Pair) align 4 %p) {
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

; Both sides of a musttail call must keep one layout.
; CHECK-LABEL: define internal i32 @tail_callee(%Pair %p)
; REMARK-NEXT: missed ParamAlignKept tail_callee {{.*}} a musttail call
define internal i32 @tail_callee(%Pair %p) {
  ret i32 1
}

; CHECK-LABEL: define internal i32 @tail_caller(%Pair %p)
; REMARK-NEXT: missed ParamAlignKept tail_caller {{.*}} a musttail call
; REMARK-NOT: ParamAlign
define internal i32 @tail_caller(%Pair %p) {
  %v = musttail call i32 @tail_callee(%Pair %p)
  ret i32 %v
}

; An explicit alignstack wins, and 32 is not lowered.
; CHECK-LABEL: define internal void @nothing_to_gain(
; CHECK-SAME: %Pair alignstack(8) %explicit, ptr byval(%Pair) align 32 %wide)
define internal void @nothing_to_gain(%Pair alignstack(8) %explicit, ptr byval(%Pair) align 32 %wide) {
  ret void
}

; The host lays a kernel's parameters out.
; CHECK-LABEL: @caller(%Pair %p, ptr %out)
; CHECK-NOT: alignstack(16)
define ptx_kernel void @caller(%Pair %p, ptr %out) {
  %slot = alloca %Pair, align 32
  store %Pair %p, ptr %slot
  %a = call i32 @exported(%Pair %p)
  %callee = load ptr, ptr @table
  %b = call i32 %callee(%Pair %p)
  %c = call i32 @mismatched(ptr byval(%Pair) align 8 %slot)
  %d = call i32 @tail_caller(%Pair %p)
  call void @nothing_to_gain(%Pair alignstack(8) %p, ptr byval(%Pair) align 32 %slot)
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %sum = add i32 %ab, %cd
  store i32 %sum, ptr %out
  ret void
}
