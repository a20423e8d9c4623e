@tile = internal addrspace(3) global [256 x i32] undef
declare void @use(ptr)

; CHECK-LABEL: @passed(
; CHECK: %null = freeze ptr null
; ASM-LABEL: .entry passed(
; ASM-NOT: cvta.to.shared
; ASM: ret;
; REMARK: passed NullKept passed
define ptx_kernel void @passed(i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  call void @use(ptr %p)
  store i32 1, ptr %p
  ret void
}

; It escapes through a second choice, and two edges from one block bring the null.
; CHECK-LABEL: @stored(
; CHECK: [ %null, %entry ], [ %null, %entry ]
; ASM-LABEL: .entry stored(
; ASM-NOT: cvta.to.local
; ASM: ret;
define ptx_kernel void @stored(ptr %out, i32 %n, i1 %c) {
entry:
  %slot = alloca i32
  switch i32 %n, label %given [ i32 0, label %join
                                i32 1, label %join ]
given:
  br label %join
join:
  %p = phi ptr [ %slot, %given ], [ null, %entry ], [ null, %entry ]
  %q = select i1 %c, ptr %p, ptr %slot
  store ptr %q, ptr %out
  store i32 1, ptr %q
  ret void
}

; One is only tested and accessed, and the other is not shared.
; CHECK-LABEL: @harmless(
; CHECK-NOT: freeze
define ptx_kernel void @harmless(ptr %out, i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  %is = icmp eq ptr %p, null
  store i1 %is, ptr %p
  %q = select i1 %c, ptr %out, ptr null
  call void @use(ptr %q)
  ret void
}
