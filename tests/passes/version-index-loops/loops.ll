; CHECK-LABEL: @row(
; CHECK: %start.frozen = freeze i32 %start
; CHECK: icmp ult i32 %start.frozen, 1073741824
; CHECK: icmp ult i32 %count.frozen, 1073741824
; CHECK: label %loop.general, !prof
; CHECK: %i = phi i32 {{.*}}[ %start.frozen,
; CHECK: %offset.out = phi i64 [ %offset, %loop ], [ %offset.general, %loop.general ]
; CHECK: store i64 %offset.out
; CHECK: br i1 %more.general, {{.*}} !llvm.loop
; REMARK: passed LoopVersioned row {{.*}} 2 values
define ptx_kernel void @row(ptr %out, i32 %start, i32 %count) {
entry:
  br label %ahead
ahead:
  br label %loop
loop:
  %i = phi i32 [ %start, %ahead ], [ %next, %loop ]
  %left = phi i32 [ %count, %ahead ], [ %fewer, %loop ]
  %fewer = add i32 %left, -1
  %next = add i32 %i, 1
  %is_negative = icmp slt i32 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  store i64 %offset, ptr %out
  %more = icmp sgt i32 %left, 1
  br i1 %more, label %loop, label %done
done:
  store i64 %offset, ptr %out
  ret void
}

; All threads must meet at the same barrier.
; CHECK-LABEL: @barrier(
; CHECK-NOT: general
; CHECK: ret void
define ptx_kernel void @barrier(ptr %out, i64 %start, i64 %count) {
entry:
  %runs = icmp sgt i64 %count, 0
  br i1 %runs, label %ahead, label %done
ahead:
  br label %loop
loop:
  %i = phi i64 [ %start, %ahead ], [ %next, %loop ]
  %left = phi i64 [ %count, %ahead ], [ %fewer, %loop ]
  %fewer = add i64 %left, -1
  %next = add i64 %i, 1
  %is_negative = icmp slt i64 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  store i64 %offset, ptr %out
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %more = icmp sgt i64 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
}

; No test of its inputs would help.
; CHECK-LABEL: @downwards(
; CHECK-NOT: general
; CHECK: ret void
define ptx_kernel void @downwards(ptr %out, i64 %start, i64 %count) {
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

; It needs no copy.
; CHECK-LABEL: @proved(
; CHECK-NOT: general
; CHECK: ret void
define ptx_kernel void @proved(ptr %out, i64 range(i64 0, 2199023255552) %start, i64 range(i64 0, 2199023255552) %count) {
entry:
  %runs = icmp sgt i64 %count, 0
  br i1 %runs, label %ahead, label %done
ahead:
  br label %loop
loop:
  %i = phi i64 [ %start, %ahead ], [ %next, %loop ]
  %left = phi i64 [ %count, %ahead ], [ %fewer, %loop ]
  %fewer = add i64 %left, -1
  %next = add i64 %i, 1
  %is_negative = icmp slt i64 %i, 0
  %offset = select i1 %is_negative, i64 77, i64 0
  store i64 %offset, ptr %out
  %more = icmp sgt i64 %left, 1
  br i1 %more, label %loop, label %done
done:
  ret void
}
