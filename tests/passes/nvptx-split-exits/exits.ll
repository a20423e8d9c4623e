; CHECK-LABEL: @chosen(
; CHECK: getelementptr i32, ptr %out, i64 1
; CHECK-NEXT: store i32 %n
; CHECK-NEXT: ret void
; CHECK: getelementptr i32, ptr %out, i64 2
; CHECK-NEXT: store i32 7
; CHECK-NEXT: ret void
; CHECK-NOT: phi
; REMARK: passed ExitSplit chosen
; REMARK-NOT: ExitSplit
define ptx_kernel void @chosen(ptr %out, i32 %n) {
  %c = trunc i32 %n to i1
  br i1 %c, label %left, label %right
left:
  br label %join
right:
  br label %join
join:
  %i = phi i64 [ 1, %left ], [ 2, %right ]
  %v = phi i32 [ %n, %left ], [ 7, %right ]
  %at = getelementptr i32, ptr %out, i64 %i
  store i32 %v, ptr %at
  ret void
}

; One store for the whole warp is better.
; CHECK-LABEL: @same_address(
; CHECK: phi
define ptx_kernel void @same_address(ptr %out, i32 %n) {
  %c = trunc i32 %n to i1
  br i1 %c, label %left, label %right
left:
  br label %join
right:
  br label %join
join:
  %v = phi i32 [ %n, %left ], [ 7, %right ]
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @barrier(
; CHECK: phi
define ptx_kernel void @barrier(ptr %out, i32 %n) {
  %c = trunc i32 %n to i1
  br i1 %c, label %left, label %right
left:
  br label %join
right:
  br label %join
join:
  %i = phi i64 [ 1, %left ], [ 2, %right ]
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %at = getelementptr i32, ptr %out, i64 %i
  store i32 %n, ptr %at
  ret void
}
