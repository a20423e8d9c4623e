; CHECK-LABEL: @row_and_column(
; CHECK: %row = udiv i64 %n, %d
; CHECK-NEXT: %row.partner = urem i64 %n, %d
; CHECK: second:
; CHECK-NEXT: %signed = srem i64 %n, %d
; CHECK-NEXT: %other = urem i64 %m, %d
define ptx_kernel void @row_and_column(ptr %out, i64 %n, i64 %m, i64 %d) {
entry:
  %divides = icmp sgt i64 %d, 0
  br i1 %divides, label %first, label %between
first:
  %row = udiv i64 %n, %d
  store volatile i64 %row, ptr %out
  br label %between
between:
  br i1 %divides, label %second, label %done
second:
  %column = urem i64 %n, %d
  %signed = srem i64 %n, %d
  %other = urem i64 %m, %d
  store volatile i64 %column, ptr %out
  store volatile i64 %signed, ptr %out
  store volatile i64 %other, ptr %out
  br label %done
done:
  ret void
}
