declare void @__nv_cluster_barrier_wait_impl() convergent

; Its name is like those of the math library's functions.
; CHECK-LABEL: @cluster(
; CHECK-NOT: general
; CHECK: ret void
define ptx_kernel void @cluster(ptr %out, i32 %start, i32 %count) {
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
  call void @__nv_cluster_barrier_wait_impl()
  br label %latch
latch:
  %more = icmp sgt i32 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
}

; What it reads may come from a lane in the other copy.
; CHECK-LABEL: @polls(
; CHECK-NOT: general
; CHECK: ret void
define ptx_kernel void @polls(ptr %out, i32 %start, i32 %count) {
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
  %seen = load volatile i32, ptr %at
  br label %latch
latch:
  %more = icmp sgt i32 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
}

; So may the result of an atomic.
; CHECK-LABEL: @tickets(
; CHECK-NOT: general
; CHECK: ret void
define ptx_kernel void @tickets(ptr %out, i32 %start, i32 %count) {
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
  %seen = atomicrmw add ptr %at, i32 1 monotonic
  store i32 %seen, ptr %out
  br label %latch
latch:
  %more = icmp sgt i32 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
}

; No thread can wait on a result that it drops.
; CHECK-LABEL: @tally(
; CHECK: label %loop.general
; CHECK: ret void
define ptx_kernel void @tally(ptr %out, i32 %start, i32 %count) {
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
  %seen = atomicrmw add ptr %at, i32 1 monotonic
  br label %latch
latch:
  %more = icmp sgt i32 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
}
