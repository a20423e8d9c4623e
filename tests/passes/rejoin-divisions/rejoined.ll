; REMARK: passed DivisionRejoined three_dimensions
; CHECK-LABEL: @three_dimensions(
; CHECK: mul i32 {{%n, %s|%s, %n}}
; CHECK-NEXT: ret
define i32 @three_dimensions(i32 %n, i32 %w, i32 %h, i32 %s) {
  %x = srem i32 %n, %w
  %row = sdiv i32 %n, %w
  %y = srem i32 %row, %h
  %z = sdiv i32 %row, %h
  %line = mul i32 %w, %s
  %plane = mul i32 %line, %h
  %xs = mul i32 %x, %s
  %ys = mul i32 %y, %line
  %zs = mul i32 %z, %plane
  %ends = add i32 %xs, %zs
  %i = add i32 %ends, %ys
  ret i32 %i
}

; The parts are widened apart, and LLVM has spelt the remainder out.
; CHECK-LABEL: @address(
; CHECK-NOT: sdiv
; CHECK: getelementptr [4 x i8], ptr %base
define i32 @address(ptr %base, i32 %n, i32 %d) {
  %frozen = freeze i32 %d
  %q = sdiv i32 %n, %frozen
  %whole = mul i32 %q, %frozen
  %r = sub i32 %n, %whole
  %start = mul nsw i32 %q, %d
  %row = getelementptr inbounds i32, ptr %base, i32 %start
  %wide = sext i32 %r to i64
  %element = getelementptr inbounds i32, ptr %row, i64 %wide
  %value = load i32, ptr %element
  ret i32 %value
}

; CHECK-LABEL: @constant_divisor(
; CHECK: mul i32 %n, 4
; CHECK-NEXT: ret
define i32 @constant_divisor(i32 %n) {
  %q = udiv i32 %n, 3
  %r = urem i32 %n, 3
  %high = mul i32 %q, 12
  %low = shl i32 %r, 2
  %i = add i32 %high, %low
  ret i32 %i
}

; `int image = blockIdx.y / channels` divides without a sign, and widens with one.
; CHECK-LABEL: @natural_dividend(
; CHECK-NOT: {{udiv|urem}}
; CHECK: ret i32
define i32 @natural_dividend(ptr %base, i32 %x, i32 %d) {
  %n = and i32 %x, 255
  %q = udiv i32 %n, %d
  %r = urem i32 %n, %d
  %start = mul nsw i32 %q, %d
  %row = getelementptr i32, ptr %base, i32 %start
  %element = getelementptr i32, ptr %row, i32 %r
  %value = load i32, ptr %element
  ret i32 %value
}

; CHECK-LABEL: @truncated(
; CHECK-NOT: {{udiv|urem}}
; CHECK: trunc i64 %n to i32
define i32 @truncated(i64 %n, i32 %d) {
  %wide = sext i32 %d to i64
  %q = udiv i64 %n, %wide
  %r = urem i64 %n, %wide
  %row = trunc i64 %q to i32
  %column = trunc i64 %r to i32
  %start = mul i32 %row, %d
  %i = add i32 %start, %column
  ret i32 %i
}
