; CHECK-NOT: unroll.count

define ptx_kernel void @pragma(ptr %in, ptr %out, i32 %n) {
entry:
  %count = and i32 %n, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %index = and i32 %i, 31
  %at = getelementptr inbounds i32, ptr %in, i32 %index
  %x = load i32, ptr %at
  %total = add i32 %sum, %x
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  store i32 %total, ptr %out
  ret void
}

define ptx_kernel void @convergent(ptr %in, ptr %out, i32 %n) {
entry:
  %count = and i32 %n, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %index = and i32 %i, 31
  %at = getelementptr inbounds i32, ptr %in, i32 %index
  %x = load i32, ptr %at
  %total = add i32 %sum, %x
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}

define ptx_kernel void @store_may_hit(ptr %in, ptr %out, i32 %n) {
entry:
  %count = and i32 %n, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %index = and i32 %i, 31
  %at = getelementptr inbounds i32, ptr %in, i32 %index
  %x = load i32, ptr %at
  %total = add i32 %sum, %x
  store i32 %total, ptr %out
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}

define ptx_kernel void @chases(ptr %in, ptr %out, i32 %n) {
entry:
  %count = and i32 %n, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %index = and i32 %sum, 31
  %at = getelementptr inbounds i32, ptr %in, i32 %index
  %x = load i32, ptr %at
  %total = add i32 %sum, %x
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}

define ptx_kernel void @searches(ptr %in, ptr %out, i32 %n) {
entry:
  %count = and i32 %n, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %index = and i32 %i, 31
  %at = getelementptr inbounds i32, ptr %in, i32 %index
  %x = load i32, ptr %at
  %total = add i32 %sum, %x
  %odd = and i32 %x, 7
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %odd
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}

define ptx_kernel void @constant_count(ptr %in, ptr %out, i32 %n) {
entry:
  %count = and i32 %n, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %index = and i32 %i, 31
  %at = getelementptr inbounds i32, ptr %in, i32 %index
  %x = load i32, ptr %at
  %total = add i32 %sum, %x
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, 20
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}

define ptx_kernel void @few_registers(ptr %in, ptr %out, i32 %n) "nvvm.maxnreg"="12" {
entry:
  %count = and i32 %n, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %index = and i32 %i, 31
  %at = getelementptr inbounds i32, ptr %in, i32 %index
  %x = load i32, ptr %at
  %total = add i32 %sum, %x
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}

define ptx_kernel void @small(ptr %in, ptr %out, i32 %n) optsize {
entry:
  %count = and i32 %n, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %index = and i32 %i, 31
  %at = getelementptr inbounds i32, ptr %in, i32 %index
  %x = load i32, ptr %at
  %total = add i32 %sum, %x
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
