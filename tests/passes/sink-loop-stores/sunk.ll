; PIPELINE: sink-loop-stores,cleanup

; The thread has just written the sum.
; CHECK-LABEL: @written_before(
; CHECK: loop:
; CHECK-NOT: store
; CHECK: done.edge:
; CHECK: store i32
; REMARK: passed StoreSunk written_before
define ptx_kernel void @written_before(ptr noalias %a, ptr %b) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr inbounds i32, ptr %a, i32 %thread
  store i32 0, ptr %p
  br label %loop
loop:
  %j = phi i32 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr inbounds i32, ptr %b, i32 %j
  %x = load i32, ptr %at
  %bit = and i32 %x, 1
  %odd = icmp ne i32 %bit, 0
  br i1 %odd, label %add, label %latch
add:
  %old = load i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  br label %latch
latch:
  %next = add i32 %j, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret void
}

; A wider write will do.
; CHECK-LABEL: @filled_before(
; CHECK-NOT: load i32, ptr %p
; CHECK: loop:
; CHECK-NOT: store
; CHECK: done.edge:
; CHECK: store i32
define ptx_kernel void @filled_before(ptr noalias %a, ptr %b) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr inbounds i32, ptr %a, i32 %thread
  call void @llvm.memset.p0.i64(ptr align 4 %p, i8 0, i64 4, i1 false)
  br label %loop
loop:
  %j = phi i32 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr inbounds i32, ptr %b, i32 %j
  %x = load i32, ptr %at
  %bit = and i32 %x, 1
  %odd = icmp ne i32 %bit, 0
  br i1 %odd, label %add, label %latch
add:
  %old = load i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  br label %latch
latch:
  %next = add i32 %j, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Every turn writes it.
; CHECK-LABEL: @written_in_every_turn(
; CHECK: load i32, ptr %p
; CHECK: loop:
; CHECK-NOT: store
; CHECK: done.edge:
; CHECK: store i32
define ptx_kernel void @written_in_every_turn(ptr noalias %a, ptr %b) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr inbounds i32, ptr %a, i32 %thread
  br label %loop
loop:
  %j = phi i32 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr inbounds i32, ptr %b, i32 %j
  %x = load i32, ptr %at
  %bit = and i32 %x, 1
  %odd = icmp ne i32 %bit, 0
  br i1 %odd, label %add, label %latch
add:
  br label %latch
latch:
  %old = load i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  %next = add i32 %j, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret void
}

; The phis that GVN has made of its loads are not kept beside the new ones.
; CHECK-LABEL: @mirrored(
; CHECK-COUNT-3: = phi
; CHECK-NOT: = phi
; CHECK: done.edge:
; CHECK: store i32
define ptx_kernel void @mirrored(ptr noalias %a, ptr %b) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr inbounds i32, ptr %a, i32 %thread
  store i32 0, ptr %p
  br label %loop
loop:
  %j = phi i32 [ 0, %entry ], [ %next, %latch ]
  %old = phi i32 [ 0, %entry ], [ %now, %latch ]
  %at = getelementptr inbounds i32, ptr %b, i32 %j
  %x = load i32, ptr %at
  %bit = and i32 %x, 1
  %odd = icmp ne i32 %bit, 0
  br i1 %odd, label %add, label %latch
add:
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  br label %latch
latch:
  %now = phi i32 [ %old, %loop ], [ %new, %add ]
  %next = add i32 %j, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret void
}

; The load is poison, though memory holds 77. So it cannot be the value that is written back.
; CHECK-LABEL: @load_out_of_range(
; CHECK: %cell.first = load i32, ptr %p
define ptx_kernel void @load_out_of_range(ptr %a) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr inbounds i32, ptr %a, i32 %thread
  store i32 77, ptr %p
  %unused = load i32, ptr %p, !range !{i32 0, i32 2}
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %is_hit = icmp eq i32 %i, 9
  br i1 %is_hit, label %hit, label %latch
hit:
  store i32 %i, ptr %p
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %done
done:
  ret void
}
