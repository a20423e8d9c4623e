; CHECK-LABEL: @guarded(
; CHECK: udiv i32 %{{.*}}, %d
; CHECK: uitofp i32 %{{.*}} to float
; CHECK: srem i64 %any, %divisor
; CHECK: sitofp i64 %signed to float
; REMARK: passed ArithmeticNarrowed guarded Narrowed 2
define ptx_kernel void @guarded(ptr %out, i64 %x, i64 %any, i32 range(i32 1, 100) %d, i32 %s) {
entry:
  %divisor = zext i32 %d to i64
  %fits = icmp ult i64 %x, 4294967296
  br i1 %fits, label %small, label %done
small:
  %quotient = sdiv i64 %x, %divisor
  store volatile i64 %quotient, ptr %out
  %real = sitofp i64 %x to float
  store volatile float %real, ptr %out
  %rest = srem i64 %any, %divisor
  store volatile i64 %rest, ptr %out
  %signed = sext i32 %s to i64
  %other = sitofp i64 %signed to float
  store volatile float %other, ptr %out
  br label %done
done:
  ret void
}
