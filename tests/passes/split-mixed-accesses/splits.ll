; ASM-LABEL: .entry fields(
; ASM-NOT: {{(ld|st)(\.v2)?\.b32|atom\.add}}
@tile = internal addrspace(3) global [4 x i32] undef, align 8

; Two fields share a branch, but the load after the store has its own.
; CHECK-LABEL: @fields(
; CHECK: br i1
; CHECK: load i32, ptr addrspace(3)
; CHECK-NOT: br
; CHECK: load i32, ptr addrspace(3)
; CHECK: load i32, ptr addrspace(1)
; CHECK: store i32 %sum, ptr addrspace(3)
; CHECK: store i32 %sum, ptr addrspace(1)
; CHECK: load i32, ptr addrspace(3)
; REMARK: passed AccessSplit fields {{.*}} shared and global
define ptx_kernel void @fields(ptr %out, ptr %table, i32 %n) {
  store i64 5, ptr addrspace(3) @tile
  %odd = trunc i32 %n to i1
  %p = select i1 %odd, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %table
  %x = load i32, ptr %p, align 8
  %q = getelementptr inbounds i32, ptr %p, i64 1
  %y = load i32, ptr %q
  %sum = add i32 %x, %y
  store i32 %sum, ptr %q
  %again = load i32, ptr %q
  store i32 %again, ptr %out
  ret void
}

; CHECK-LABEL: @around_a_loop(
; CHECK: atomicrmw add ptr addrspace(1)
; CHECK: atomicrmw add ptr addrspace(3)
define ptx_kernel void @around_a_loop(ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = phi ptr [ %out, %entry ], [ addrspacecast (ptr addrspace(3) @tile to ptr), %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %old = atomicrmw add ptr %at, i32 1 monotonic
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

; ASM-LABEL: .entry parameter(
; ASM-NOT: {{ld\.b32|cvta\.param}}
define ptx_kernel void @parameter(ptr byval([4 x i32]) align 4 "nvvm.grid_constant" %small, ptr %table, i32 %n) {
  %odd = trunc i32 %n to i1
  %p = select i1 %odd, ptr %small, ptr %table
  %i = and i32 %n, 3
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  %v = load i32, ptr %at
  %sum = add i32 %v, 1
  store i32 %sum, ptr %table
  ret void
}
