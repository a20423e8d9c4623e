; A freeze of poison can be any number, whatever the range of its operand. If a branch keeps 0 from
; the division, that is defined: here the divisor may be negative, or too great for 32 bits.
; CHECK-LABEL: @guarded(
; CHECK: umin.i64
; CHECK: icmp ult i64 {{.*}}, 4294967296
; CHECK: ret i64
define i64 @guarded(i32 %x, i16 %a, i16 %b) {
  %sum = add nuw i16 %a, %b
  %wide = zext i16 %sum to i64
  %d = freeze i64 %wide
  %is_zero = icmp eq i64 %d, 0
  br i1 %is_zero, label %skip, label %divide
divide:
  %n = zext i32 %x to i64
  %q = sdiv i64 %n, %d
  %both = xor i64 %q, %d
  br label %skip
skip:
  %result = phi i64 [ 0, %0 ], [ %both, %divide ]
  ret i64 %result
}

; Nothing keeps 0 from this division, so what is frozen cannot be poison, and its range holds.
; CHECK-LABEL: @unguarded(
; CHECK-NOT: {{umin|4294967296}}
; CHECK: mulhi.ui
; CHECK-NOT: {{umin|4294967296}}
; CHECK: ret i64
define i64 @unguarded(i32 %x, i16 %a) {
  %wide = zext i16 %a to i64
  %d = freeze i64 %wide
  %n = zext i32 %x to i64
  %q = sdiv i64 %n, %d
  %both = xor i64 %q, %d
  ret i64 %both
}
