; It stays below the end, though its count times its step might wrap.
; CHECK-LABEL: @grid_stride(
; CHECK: %next = add nuw nsw
; CHECK: select i1 false
; REMARK: passed SignTestsDropped grid_stride Dropped 1 test
define ptx_kernel void @grid_stride(ptr %out, i64 range(i64 0, 2199023255552) %start, i64 range(i64 0, 4611686018427387904) %end, i64 range(i64 0, 2199023255552) %less) {
entry:
  %step = add i64 %less, 1
  %distance = sub i64 %end, %start
  %is_empty = icmp slt i64 %distance, 1
  br i1 %is_empty, label %counted, label %divide
divide:
  %quotient = udiv i64 %distance, %step
  %rest = urem i64 %distance, %step
  %has_rest = icmp ne i64 %rest, 0
  %carry = zext i1 %has_rest to i64
  %rounded = add i64 %quotient, %carry
  br label %counted
counted:
  %count = phi i64 [ 0, %entry ], [ %rounded, %divide ]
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

; Far below the start, the distance wraps to a positive one.
; CHECK-LABEL: @any_end(
; CHECK: select i1 %is_negative
define ptx_kernel void @any_end(ptr %out, i64 range(i64 0, 2199023255552) %start, i64 %end, i64 range(i64 0, 2199023255552) %less) {
entry:
  %step = add i64 %less, 1
  %distance = sub i64 %end, %start
  %is_empty = icmp slt i64 %distance, 1
  br i1 %is_empty, label %counted, label %divide
divide:
  %quotient = udiv i64 %distance, %step
  %rest = urem i64 %distance, %step
  %has_rest = icmp ne i64 %rest, 0
  %carry = zext i1 %has_rest to i64
  %rounded = add i64 %quotient, %carry
  br label %counted
counted:
  %count = phi i64 [ 0, %entry ], [ %rounded, %divide ]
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

; It may start below zero.
; CHECK-LABEL: @any_start(
; CHECK: select i1 %is_negative
define ptx_kernel void @any_start(ptr %out, i64 %start, i64 range(i64 0, 4611686018427387904) %end, i64 range(i64 0, 2199023255552) %less) {
entry:
  %step = add i64 %less, 1
  %distance = sub i64 %end, %start
  %is_empty = icmp slt i64 %distance, 1
  br i1 %is_empty, label %counted, label %divide
divide:
  %quotient = udiv i64 %distance, %step
  %rest = urem i64 %distance, %step
  %has_rest = icmp ne i64 %rest, 0
  %carry = zext i1 %has_rest to i64
  %rounded = add i64 %quotient, %carry
  br label %counted
counted:
  %count = phi i64 [ 0, %entry ], [ %rounded, %divide ]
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

; Its count leaves it no time to wrap.
; CHECK-LABEL: @few_turns(
; CHECK: select i1 false
define ptx_kernel void @few_turns(ptr %out, i64 range(i64 0, 2199023255552) %start, i64 range(i64 0, 2199023255552) %count) {
entry:
  %runs = icmp sgt i64 %count, 0
  br i1 %runs, label %ahead, label %done
ahead:
  br label %loop
loop:
  %i = phi i64 [ %start, %ahead ], [ %next, %loop ]
  %left = phi i64 [ %count, %ahead ], [ %fewer, %loop ]
  %fewer = add i64 %left, -1
  %next = add i64 %i, 16
  %is_negative = icmp slt i64 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  store i64 %offset, ptr %out
  %more = icmp sgt i64 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
}

; This count does.
; CHECK-LABEL: @many_turns(
; CHECK: select i1 %is_negative
define ptx_kernel void @many_turns(ptr %out, i64 range(i64 0, 2199023255552) %start, i64 range(i64 0, 4611686018427387904) %count) {
entry:
  %runs = icmp sgt i64 %count, 0
  br i1 %runs, label %ahead, label %done
ahead:
  br label %loop
loop:
  %i = phi i64 [ %start, %ahead ], [ %next, %loop ]
  %left = phi i64 [ %count, %ahead ], [ %fewer, %loop ]
  %fewer = add i64 %left, -1
  %next = add i64 %i, 16
  %is_negative = icmp slt i64 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  store i64 %offset, ptr %out
  %more = icmp sgt i64 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
}

; One step past the end does not wrap.
; CHECK-LABEL: @while_below(
; CHECK: select i1 false
define ptx_kernel void @while_below(ptr %out, i64 range(i64 0, 2199023255552) %start, i64 range(i64 0, 4611686018427387904) %end) {
entry:
  br label %ahead
ahead:
  br label %loop
loop:
  %i = phi i64 [ %start, %ahead ], [ %next, %loop ]
  %next = add i64 %i, 32
  %is_negative = icmp slt i64 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  store i64 %offset, ptr %out
  %more = icmp slt i64 %next, %end
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Here it may.
; CHECK-LABEL: @while_below_any(
; CHECK: select i1 %is_negative
define ptx_kernel void @while_below_any(ptr %out, i64 range(i64 0, 2199023255552) %start, i64 range(i64 0, -9223372036854775808) %end) {
entry:
  br label %ahead
ahead:
  br label %loop
loop:
  %i = phi i64 [ %start, %ahead ], [ %next, %loop ]
  %next = add i64 %i, 32
  %is_negative = icmp slt i64 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  store i64 %offset, ptr %out
  %more = icmp slt i64 %next, %end
  br i1 %more, label %loop, label %done
done:
  ret void
}

; It may pass zero.
; CHECK-LABEL: @downwards(
; CHECK: select i1 %is_negative
define ptx_kernel void @downwards(ptr %out, i64 range(i64 0, 2199023255552) %start, i64 range(i64 0, 2199023255552) %count) {
entry:
  %runs = icmp sgt i64 %count, 0
  br i1 %runs, label %ahead, label %done
ahead:
  br label %loop
loop:
  %i = phi i64 [ %start, %ahead ], [ %next, %loop ]
  %left = phi i64 [ %count, %ahead ], [ %fewer, %loop ]
  %fewer = add i64 %left, -1
  %next = add i64 %i, -1
  %is_negative = icmp slt i64 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  store i64 %offset, ptr %out
  %more = icmp sgt i64 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
}

; The short counter is poison after 127 turns, which does no harm and ends nothing.
; CHECK-LABEL: @untested_counter(
; CHECK: select i1 %is_negative
define ptx_kernel void @untested_counter(ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 200, %entry ], [ %next, %loop ]
  %short = phi i8 [ 0, %entry ], [ %longer, %loop ]
  %longer = add nsw i8 %short, 1
  %next = add i64 %i, -1
  %is_negative = icmp slt i64 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  store i64 %offset, ptr %out
  %more = icmp eq i64 %offset, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}
