; CHECK-LABEL: @parted(
; CHECK-NOT: phi ptr
; CHECK: {{^}}join:
; CHECK-NOT: load
; CHECK: ret void
; ASM: ld.global.v2.b32
; REMARK: passed LoadUnsunk parted
define ptx_kernel void @parted(ptr %a, ptr %b, i32 %n) {
entry:
  %odd = trunc i32 %n to i1
  br i1 %odd, label %left, label %join
left:
  %x = load i32, ptr %a, align 16
  br label %join
join:
  %base = phi ptr [ %a, %left ], [ %b, %entry ]
  %first = phi i32 [ %x, %left ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %base, i32 1
  %y = load i32, ptr %at
  %sum = add i32 %first, %y
  store i32 %sum, ptr %b
  ret void
}

; The load must not pass a store.
; CHECK-LABEL: @after_a_store(
; CHECK: phi ptr
define ptx_kernel void @after_a_store(ptr %a, ptr %b, i32 %n) {
entry:
  %odd = trunc i32 %n to i1
  br i1 %odd, label %left, label %join
left:
  %x = load i32, ptr %a, align 16
  br label %join
join:
  %base = phi ptr [ %a, %left ], [ %b, %entry ]
  %first = phi i32 [ %x, %left ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %base, i32 1
  store i32 7, ptr %at
  %y = load i32, ptr %at
  %sum = add i32 %first, %y
  store i32 %sum, ptr %b
  ret void
}

; It could not join its neighbour across a store.
; CHECK-LABEL: @store_between(
; CHECK: phi ptr
define ptx_kernel void @store_between(ptr %a, ptr %b, i32 %n) {
entry:
  %odd = trunc i32 %n to i1
  br i1 %odd, label %left, label %join
left:
  %x = load i32, ptr %a, align 16
  store i32 7, ptr %b
  br label %join
join:
  %base = phi ptr [ %a, %left ], [ %b, %entry ]
  %first = phi i32 [ %x, %left ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %base, i32 1
  %y = load i32, ptr %at
  %sum = add i32 %first, %y
  store i32 %sum, ptr %b
  ret void
}

; No wider load is aligned.
; CHECK-LABEL: @unaligned(
; CHECK: phi ptr
define ptx_kernel void @unaligned(ptr %a, ptr %b, i32 %n) {
entry:
  %odd = trunc i32 %n to i1
  br i1 %odd, label %left, label %join
left:
  %x = load i32, ptr %a, align 4
  br label %join
join:
  %base = phi ptr [ %a, %left ], [ %b, %entry ]
  %first = phi i32 [ %x, %left ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %base, i32 1
  %y = load i32, ptr %at
  %sum = add i32 %first, %y
  store i32 %sum, ptr %b
  ret void
}
