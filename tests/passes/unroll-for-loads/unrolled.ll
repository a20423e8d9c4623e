; Only the remainder is closed to ptxas, and a second run finds nothing to do.
; PIPELINE: unroll-for-loads,cleanup,unroll-for-loads,cleanup
; CHECK-COUNT-5: load i32
; CHECK-NOT: load i32
; CHECK: !"warpopt.loop.unrolled_by", i32 4
; ASM: .pragma "nounroll"
; ASM-NOT: .pragma
define ptx_kernel void @sum(ptr %in, ptr %out, i32 %n) {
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
