; A term that is wider than an address is cut, even if the index extended it.
; CHECK: trunc i96 %n to i64
define ptx_kernel void @k(ptr %out, i96 %n, i1 %c) {
entry:
  %wide = sext i96 %n to i128
  br i1 %c, label %left, label %right
left:
  %i = add i128 %wide, 1
  %p = getelementptr i32, ptr %out, i128 %i
  store i32 1, ptr %p
  ret void
right:
  %j = add i128 %wide, 2
  %q = getelementptr i32, ptr %out, i128 %j
  store i32 1, ptr %q
  ret void
}
