; A musttail call needs the same signature on both sides.

%Row = type [8 x i32]

; CHECK-LABEL: @callee(ptr byval(
; REMARK: missed ByvalKept caller {{.*}} a musttail call fixes the signature.
define internal i32 @callee(ptr byval(%Row) align 4 %s, i64 %n) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

; CHECK-LABEL: @caller(ptr byval(
define internal i32 @caller(ptr byval(%Row) align 4 %s, i64 %n) {
  %v = musttail call i32 @callee(ptr byval(%Row) align 4 %s, i64 %n)
  ret i32 %v
}

define ptx_kernel void @calls_caller(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @caller(ptr byval(%Row) align 4 %s, i64 %n)
  store i32 %v, ptr %out
  ret void
}
