; CHECK-LABEL: @sunk(
; CHECK: left:
; CHECK: getelementptr i32, ptr %a
; CHECK-NEXT: store
; CHECK: getelementptr i32, ptr %b
; CHECK-NEXT: store
; CHECK: join:
; CHECK-NEXT: ret void
; REMARK: passed StoresUnsunk sunk
; REMARK-NOT: passed
define ptx_kernel void @sunk(ptr %a, ptr %b, i32 %n) {
entry:
  %odd = trunc i32 %n to i1
  br i1 %odd, label %left, label %right
left:
  br label %join
right:
  br label %join
join:
  %base = phi ptr [ %a, %left ], [ %b, %right ]
  %i = and i32 %n, 7
  %at = getelementptr i32, ptr %base, i32 %i
  store i32 %i, ptr %at
  ret void
}

; The store must not pass a load.
; CHECK-LABEL: @after_a_load(
define ptx_kernel void @after_a_load(ptr %a, ptr %b, i32 %n) {
entry:
  %odd = trunc i32 %n to i1
  br i1 %odd, label %left, label %right
left:
  br label %join
right:
  br label %join
join:
  %base = phi ptr [ %a, %left ], [ %b, %right ]
  %i = and i32 %n, 7
  %at = getelementptr i32, ptr %base, i32 %i
  %v = load volatile i32, ptr %a
  store i32 %i, ptr %at
  ret void
}

; The entry block also leads elsewhere.
; CHECK-LABEL: @critical_edge(
; CHECK: phi ptr
define ptx_kernel void @critical_edge(ptr %a, ptr %b, i32 %n) {
entry:
  %odd = trunc i32 %n to i1
  br i1 %odd, label %left, label %join
left:
  br label %join
join:
  %base = phi ptr [ %a, %left ], [ %b, %entry ]
  %i = and i32 %n, 7
  %at = getelementptr i32, ptr %base, i32 %i
  store i32 %i, ptr %at
  ret void
}
