; Code that never runs may use a value that does not dominate it.
; CHECK: phi i32
; REMARK-NOT: ExitSplit
define ptx_kernel void @k(ptr %out, i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  br label %join
right:
  br label %join
dead:
  store i32 %i, ptr %at
  ret void
join:
  %i = phi i32 [ 0, %left ], [ 1, %right ]
  %at = getelementptr i32, ptr %out, i32 %i
  store i32 1, ptr %at
  ret void
}
