; The way back around the outer loop leads to the inner one's own store, which is no earlier write.
; Its address is computed in the loop, and the outer loop has another access to it.
; CHECK-LABEL: @own_store(
; CHECK: inner:
; CHECK: store i32 %j, ptr %p
define ptx_kernel void @own_store(ptr %a) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %outer.latch ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
  %p = getelementptr inbounds i32, ptr %a, i32 %thread
  store i32 %j, ptr %p
  %j.next = add i32 %j, 1
  %j.more = icmp ult i32 %j.next, 3
  br i1 %j.more, label %inner, label %outer.latch
outer.latch:
  store i8 1, ptr %p
  %i.next = add i32 %i, 1
  %i.more = icmp ult i32 %i.next, 3
  br i1 %i.more, label %outer, label %done
done:
  ret void
}

; A sum leaves both loops, and is stored on each way out.
; CHECK-LABEL: @two_exits(
; CHECK: outer:
; CHECK-COUNT-2: store i32 %cell.last{{.*}}, ptr %p
; CHECK-NOT: ptr %p
define ptx_kernel void @two_exits(ptr %a) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr inbounds i32, ptr %a, i32 %thread
  store i32 %thread, ptr %p
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %outer.latch ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %add ]
  %old = load i32, ptr %p
  switch i32 %old, label %add [ i32 7, label %done  i32 9, label %done ]
add:
  %new = add i32 %old, %j
  store i32 %new, ptr %p
  %j.next = add i32 %j, 1
  %j.more = icmp ult i32 %j.next, 3
  br i1 %j.more, label %inner, label %outer.latch
outer.latch:
  %i.next = add i32 %i, 1
  %i.more = icmp ult i32 %i.next, 3
  br i1 %i.more, label %outer, label %done
done:
  %how = phi i32 [ %old, %inner ], [ %old, %inner ], [ 0, %outer.latch ]
  ret void
}
