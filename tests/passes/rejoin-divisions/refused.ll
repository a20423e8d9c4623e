; REMARK-NOT: DivisionRejoined
define i32 @other_pitch(i32 %n, i32 %d, i32 %pitch) {
  %q = udiv i32 %n, %d
  %r = urem i32 %n, %d
  %high = mul i32 %q, %pitch
  %i = add i32 %high, %r
  ret i32 %i
}

define i32 @other_sign(i32 %n, i32 %d) {
  %q = sdiv i32 %n, %d
  %r = urem i32 %n, %d
  %high = mul i32 %q, %d
  %i = add i32 %high, %r
  ret i32 %i
}

define i32 @difference(i32 %n, i32 %d) {
  %q = udiv i32 %n, %d
  %r = urem i32 %n, %d
  %high = mul i32 %q, %d
  %i = sub i32 %high, %r
  ret i32 %i
}

; The narrow products may wrap, each on its own.
define ptr @wraps_before_it_is_widened(ptr %base, i32 %n, i32 %d, i32 %s) {
  %q = sdiv i32 %n, %d
  %r = srem i32 %n, %d
  %line = mul i32 %d, %s
  %high = mul i32 %q, %line
  %low = mul i32 %r, %s
  %row = getelementptr i8, ptr %base, i32 %high
  %element = getelementptr i8, ptr %row, i32 %low
  ret ptr %element
}

define i64 @widened_with_the_other_sign(i32 %n, i32 %d) {
  %q = sdiv i32 %n, %d
  %r = srem i32 %n, %d
  %wide_q = zext i32 %q to i64
  %wide_d = zext i32 %d to i64
  %wide_r = zext i32 %r to i64
  %high = mul i64 %wide_q, %wide_d
  %i = add i64 %high, %wide_r
  ret i64 %i
}

; Sign extension reads 2^31 / 3 and its remainder as positive, and the dividend as negative.
define i64 @dividend_with_top_bit(i32 %n, i32 %d) {
  %q = udiv i32 %n, %d
  %r = urem i32 %n, %d
  %row = sext i32 %q to i64
  %pitch = sext i32 %d to i64
  %column = sext i32 %r to i64
  %start = mul i64 %row, %pitch
  %i = add i64 %start, %column
  ret i64 %i
}

; Where the product wraps, the divisor is any number, and the pitch is still the true product.
define i64 @frozen_product(i32 %n, i32 %a, i32 %b) {
  %product = mul nuw i32 %a, %b
  %d = freeze i32 %product
  %is_zero = icmp eq i32 %d, 0
  br i1 %is_zero, label %skip, label %divide
divide:
  %q = udiv i32 %n, %d
  %r = urem i32 %n, %d
  %row = zext i32 %q to i64
  %column = zext i32 %r to i64
  %width = zext i32 %a to i64
  %depth = zext i32 %b to i64
  %pitch = mul i64 %width, %depth
  %start = mul i64 %row, %pitch
  %i = add i64 %start, %column
  ret i64 %i
skip:
  ret i64 0
}
