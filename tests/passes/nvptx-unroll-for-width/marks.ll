@tile = internal addrspace(3) global [128 x i32] undef, align 4

define internal void @fill() noinline {
  store i32 5, ptr addrspace(3) @tile
  ret void
}

; A short loop is unrolled in full.
; CHECK: !"llvm.loop.unroll.count", i32 3
; REMARK: passed UnrolledForLoads short Unrolls the loop 3 times
define ptx_kernel void @short(ptr %out) {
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
  %more = icmp slt i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr %out
  ret void
}
