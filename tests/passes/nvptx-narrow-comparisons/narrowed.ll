; CHECK-LABEL: @comparisons(
; CHECK: icmp ult i32 %{{.*}}, %b
; CHECK: icmp ugt i32 %a, -7
; CHECK: icmp slt i64 %signed, %unsigned
; CHECK: icmp eq i64 %unsigned, -1
; CHECK: icmp eq i64 %x, 3
; REMARK: passed ComparisonsNarrowed comparisons Narrowed 2
define ptx_kernel void @comparisons(ptr %out, i64 %x, i32 %a, i32 %b) {
  %low = and i64 %x, 4294967295
  %signed = sext i32 %a to i64
  %unsigned = zext i32 %b to i64
  %both.unsigned = icmp slt i64 %low, %unsigned
  %both.signed = icmp ugt i64 %signed, -7
  %mixed = icmp slt i64 %signed, %unsigned
  %never = icmp eq i64 %unsigned, -1
  %unknown = icmp eq i64 %x, 3
  %1 = xor i1 %both.unsigned, %both.signed
  %2 = xor i1 %1, %mixed
  %3 = xor i1 %2, %never
  %4 = xor i1 %3, %unknown
  %all = zext i1 %4 to i32
  store i32 %all, ptr %out
  ret void
}

; CHECK-LABEL: @counter(
; CHECK: icmp ult i64 %next, 8
define ptx_kernel void @counter(ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i64, ptr %out, i64 %i
  store i64 %i, ptr %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %done
done:
  ret void
}
