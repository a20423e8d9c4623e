; The guard on %y names a quotient, which is replaced between two questions about %y.
; CHECK-LABEL: @bound(
; CHECK: udiv i64 %y, %divisor
; CHECK: udiv i32 %a, %b
define ptx_kernel void @bound(ptr %out, i64 %y, i32 %a, i32 range(i32 1, 100) %b) {
entry:
  %dividend = zext i32 %a to i64
  %divisor = zext i32 %b to i64
  %wide = udiv i64 %y, %divisor
  store volatile i64 %wide, ptr %out
  %quotient = udiv i64 %dividend, %divisor
  %is_below = icmp ult i64 %y, %quotient
  br i1 %is_below, label %below, label %done
below:
  %real = uitofp i64 %y to float
  store volatile float %real, ptr %out
  br label %done
done:
  ret void
}
