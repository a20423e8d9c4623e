; The reciprocal leaves the loop, though the division is guarded: it cannot trap.
; REMARK: passed ReciprocalUsed guarded A reciprocal, computed ahead of the loop, serves 2 divisions.
; CHECK-LABEL: @guarded(
; CHECK-NOT: div i64
; CHECK: rcp.approx
; CHECK: loop:
; CHECK-NOT: {{rcp|div i64|rem i64}}
; CHECK: ret void
define ptx_kernel void @guarded(ptr %data, i64 %d, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %is_zero = icmp eq i64 %d, 0
  br i1 %is_zero, label %latch, label %divide
divide:
  %slot = getelementptr i64, ptr %data, i32 %i
  %x = load i64, ptr %slot
  %frozen = freeze i64 %d
  %q = sdiv i64 %x, %frozen
  %r = urem i64 %x, %d
  %both = xor i64 %q, %r
  store i64 %both, ptr %slot
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @changing_divisor(
; CHECK: udiv i64 %x, %i
define ptx_kernel void @changing_divisor(ptr %out, i64 %x, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %q = udiv i64 %x, %i
  store i64 %q, ptr %out
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @two_rounds(
; CHECK: udiv i64 %x, %d
define ptx_kernel void @two_rounds(ptr %out, i64 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i64, ptr %out
  %q = udiv i64 %x, %d
  store i64 %q, ptr %out
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, 2
  br i1 %more, label %loop, label %done
done:
  ret void
}
