; The inliner takes a callee's `align` for that of each source, so it is not raised beyond them.
; PIPELINE: nvptx-promote-param-align,dce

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
