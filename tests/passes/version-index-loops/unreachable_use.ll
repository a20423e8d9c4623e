; A value that only dead code uses need not reach the exit.
; CHECK-LABEL: @dead(
; CHECK: label %loop.general
; CHECK: ret void
define ptx_kernel void @dead(ptr %out, i32 %start, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %start, %entry ], [ %next, %latch ]
  %left = phi i32 [ %count, %entry ], [ %fewer, %latch ]
  %fewer = add i32 %left, -1
  %next = add i32 %i, 1
  %is_negative = icmp slt i32 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  %at = getelementptr i32, ptr %out, i64 %offset
  br i1 %is_negative, label %arm, label %latch
arm:
  %seen = load i32, ptr %at
  br label %latch
latch:
  %more = icmp sgt i32 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
dead:
  store i32 %seen, ptr %out
  ret void
}
