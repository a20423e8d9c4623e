; A parameter that needs a generic address, but is only read, becomes a grid constant.

%Pair = type { i32, i32 }

define internal i32 @first(ptr %p) noinline {
  %v = load i32, ptr %p
  ret i32 %v
}

define weak i32 @replaceable(ptr %p) noinline {
  %v = load i32, ptr %p
  ret i32 %v
}

; The callee's body shows that it only reads.
; CHECK-LABEL: @to_reader(
; CHECK-SAME: "nvvm.grid_constant" %s
; CHECK-NOT: alloca
; ASM-LABEL: .entry to_reader(
; ASM-NOT: .local
; ASM: cvta.param
; REMARK: passed ParamLent to_reader {{.*}} to the call to `first` as a grid constant
define ptx_kernel void @to_reader(ptr byval(%Pair) align 4 %s, ptr %out) {
  %v = call i32 @first(ptr %s)
  store i32 %v, ptr %out
  ret void
}

; The call's attributes promise it of whichever body is linked.
; CHECK-LABEL: @by_attributes(
; CHECK-SAME: "nvvm.grid_constant" %s
; CHECK-NOT: alloca
; REMARK-NEXT: passed ParamLent by_attributes
define ptx_kernel void @by_attributes(ptr byval(%Pair) align 4 %s, ptr %out) {
  %v = call i32 @replaceable(ptr readonly captures(none) %s)
  store i32 %v, ptr %out
  ret void
}

; The user's own promise covers a callee of which nothing is known.
; CHECK-LABEL: @by_promise(
; CHECK-SAME: "nvvm.grid_constant" %s
; CHECK-NOT: alloca
; REMARK-NEXT: passed ParamLent by_promise
define ptx_kernel void @by_promise(ptr readonly byval(%Pair) align 4 "nvvm.grid_constant" %s, ptr %out) {
  %v = call i32 @replaceable(ptr %s)
  store i32 %v, ptr %out
  ret void
}

; A select within the object observes nothing.
; CHECK-LABEL: @selected(
; CHECK-SAME: "nvvm.grid_constant" %s
; CHECK-NOT: alloca
; ASM-LABEL: .entry selected(
; ASM-NOT: .local
; REMARK-NEXT: passed ParamLent selected {{.*}} to `%p = select
define ptx_kernel void @selected(ptr byval(%Pair) align 4 %s, i32 %n, ptr %out) {
  %c = icmp eq i32 %n, 0
  %second = getelementptr inbounds i8, ptr %s, i64 4
  %p = select i1 %c, ptr %s, ptr %second
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; The promise also covers a callee that may write, and a store that may be to another object.
; CHECK-LABEL: @promised_unwritten(
; CHECK-SAME: "nvvm.grid_constant" %s
; CHECK-NOT: alloca
; REMARK-NEXT: passed ParamLent promised_unwritten
define ptx_kernel void @promised_unwritten(ptr byval(%Pair) align 4 "nvvm.grid_constant" %s, ptr %out) {
  %v = call i32 @replaceable(ptr captures(none) %s)
  %never = icmp eq ptr %out, null
  %p = select i1 %never, ptr %s, ptr %out
  store i32 %v, ptr %p
  ret void
}
