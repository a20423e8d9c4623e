; PIPELINE: version-index-loops,prove-index-signs

; Only the general copy keeps its test.
; CHECK-LABEL: @any_range(
; CHECK: select i1 false
; CHECK: select i1 %is_negative.general
define ptx_kernel void @any_range(ptr %out, i64 %start, i64 %count, i64 %step) {
entry:
  %runs = icmp sgt i64 %count, 0
  br i1 %runs, label %ahead, label %done
ahead:
  br label %loop
loop:
  %i = phi i64 [ %start, %ahead ], [ %next, %loop ]
  %left = phi i64 [ %count, %ahead ], [ %fewer, %loop ]
  %fewer = add i64 %left, -1
  %next = add i64 %i, %step
  %is_negative = icmp slt i64 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  store i64 %offset, ptr %out
  %more = icmp sgt i64 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
}
