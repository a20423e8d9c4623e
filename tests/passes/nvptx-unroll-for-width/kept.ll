; CHECK-NOT: llvm.loop.unroll.count
; REMARK-NOT: passed
@tile = internal addrspace(3) global [128 x i32] undef, align 4

define internal void @fill() noinline {
  store i32 5, ptr addrspace(3) @tile
  ret void
}

; Two turns would be left over.
define ptx_kernel void @remainder(ptr %out) {
entry:
  call void @fill()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  %x = load i32, ptr addrspace(3) %at
  %total = add i32 %sum, %x
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, 62
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}

; It reads every other word.
define ptx_kernel void @gaps(ptr %out) {
entry:
  call void @fill()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %at = getelementptr inbounds i64, ptr addrspace(3) @tile, i32 %i
  %x = load i32, ptr addrspace(3) %at
  %total = add i32 %sum, %x
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, 64
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}

; The loads could not pass the stores.
define ptx_kernel void @stores(ptr %out) {
entry:
  call void @fill()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  %x = load i32, ptr addrspace(3) %at
  %total = add i32 %sum, %x
  store i32 %total, ptr addrspace(3) %at
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, 64
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}

; The user forbids it.
define ptx_kernel void @pragma(ptr %out) {
entry:
  call void @fill()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  %x = load i32, ptr addrspace(3) %at
  %total = add i32 %sum, %x
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, 64
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  store i32 %total, ptr %out
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
