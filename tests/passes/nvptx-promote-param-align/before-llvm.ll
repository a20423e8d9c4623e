; The inliner takes a callee's `align` for that of each source, so it is not raised beyond them.
; PIPELINE: nvptx-promote-param-align,outside-link

; The layout is promoted, but the parameter and its load keep the source's alignment.
; CHECK-LABEL: define internal i32 @callee(
; CHECK-SAME: align 4 alignstack(16) %s
; CHECK: load i32, ptr %s, align 4
define internal i32 @callee(ptr byval([3 x i32]) align 4 %s) {
  %v = load i32, ptr %s, align 4
  ret i32 %v
}

; Aligning a slot of 12 bytes would grow the frame.
; CHECK-LABEL: @caller(
; CHECK: alloca [3 x i32], align 4
; CHECK: @callee(ptr byval([3 x i32]) align 4 %slot)
define ptx_kernel void @caller(ptr %out) {
  %slot = alloca [3 x i32], align 4
  store [3 x i32] [i32 1, i32 2, i32 3], ptr %slot, align 4
  %v = call i32 @callee(ptr byval([3 x i32]) align 4 %slot)
  store i32 %v, ptr %out
  ret void
}

; Here every source can be aligned for free, so the callee may rely on it.
; CHECK-LABEL: define internal i32 @quad_callee(
; CHECK: load i32, ptr %s, align 16
define internal i32 @quad_callee(ptr byval([4 x i32]) align 4 %s) {
  %v = load i32, ptr %s, align 4
  ret i32 %v
}

; A slot's alignment is raised, and never lowered.
; CHECK-LABEL: @quad_caller(
; CHECK: %slot = alloca [4 x i32], align 16
; CHECK: %wide = alloca [4 x i32], align 32
define ptx_kernel void @quad_caller(ptr %out) {
  %slot = alloca [4 x i32], align 4
  %wide = alloca [4 x i32], align 32
  store [4 x i32] [i32 1, i32 2, i32 3, i32 4], ptr %slot, align 4
  store [4 x i32] [i32 5, i32 6, i32 7, i32 8], ptr %wide, align 32
  %a = call i32 @quad_callee(ptr byval([4 x i32]) align 4 %slot)
  %b = call i32 @quad_callee(ptr byval([4 x i32]) align 4 %wide)
  %sum = add i32 %a, %b
  store i32 %sum, ptr %out
  ret void
}

; The sources in other modules are aligned only as stated.
; CHECK-LABEL: define i64 @exported(ptr byval(i64) align 2 %s)
; CHECK: load i64, ptr %s, align 2
define i64 @exported(ptr byval(i64) align 2 %s) {
  %v = load i64, ptr %s, align 1
  ret i64 %v
}
