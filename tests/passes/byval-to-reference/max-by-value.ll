; The limit on structs that are read at fixed offsets.
; PIPELINE: byval-to-reference<max-by-value=32>

; CHECK-LABEL: @at_the_limit(ptr byval(
define internal i32 @at_the_limit(ptr byval([8 x i32]) align 4 %s) {
  %v = load i32, ptr %s
  ret i32 %v
}

; CHECK-LABEL: @above_it(ptr readonly
define internal i32 @above_it(ptr byval([9 x i32]) align 4 %s) {
  %v = load i32, ptr %s
  ret i32 %v
}

define ptx_kernel void @k(ptr byval([9 x i32]) align 4 %s, ptr %out) {
  %a = call i32 @at_the_limit(ptr byval([8 x i32]) align 4 %s)
  %b = call i32 @above_it(ptr byval([9 x i32]) align 4 %s)
  %v = add i32 %a, %b
  store i32 %v, ptr %out
  ret void
}
