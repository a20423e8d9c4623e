; REMARK-NOT: StoreSunk

; A thread that adds nothing must write nothing.
; CHECK-LABEL: @never_written(
; CHECK: add:
; CHECK: store {{.*}}ptr %p
; CHECK: latch:
define ptx_kernel void @never_written(ptr noalias %a, ptr %b) {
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

; After the barrier, the bytes may be another thread's.
; CHECK-LABEL: @barrier_before(
; CHECK: add:
; CHECK: store {{.*}}ptr %p
; CHECK: latch:
define ptx_kernel void @barrier_before(ptr noalias %a, ptr %b) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr inbounds i32, ptr %a, i32 %thread
  store i32 0, ptr %p
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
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

; Other threads may read the sum in each turn.
; CHECK-LABEL: @barrier_inside(
; CHECK: add:
; CHECK: store {{.*}}ptr %p
; CHECK: latch:
define ptx_kernel void @barrier_inside(ptr noalias %a, ptr %b) {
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
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %next = add i32 %j, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret void
}

; The loop may be polling.
; CHECK-LABEL: @volatile(
; CHECK: add:
; CHECK: store {{.*}}ptr %p
; CHECK: latch:
define ptx_kernel void @volatile(ptr noalias %a, ptr %b) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr inbounds i32, ptr %a, i32 %thread
  store i32 0, ptr %p
  br label %loop
loop:
  %j = phi i32 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr inbounds i32, ptr %b, i32 %j
  %x = load volatile i32, ptr %at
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

; The loop may read the sum by another name.
; CHECK-LABEL: @may_overlap(
; CHECK: add:
; CHECK: store {{.*}}ptr %p
; CHECK: latch:
; REMARK: analysis StoreKeptInLoop may_overlap
; REMARK-NOT: StoreSunk
define ptx_kernel void @may_overlap(ptr %a, ptr %b) {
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

; It does read a part of it.
; CHECK-LABEL: @partial_read(
; CHECK: add:
; CHECK: store {{.*}}ptr %p
; CHECK: latch:
define ptx_kernel void @partial_read(ptr noalias %a, ptr %b) {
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
  %byte = load i8, ptr %p
  %next = add i32 %j, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Only a part was written before.
; CHECK-LABEL: @partial_write(
; CHECK: add:
; CHECK: store {{.*}}ptr %p
; CHECK: latch:
define ptx_kernel void @partial_write(ptr noalias %a, ptr %b) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr inbounds i32, ptr %a, i32 %thread
  store i16 0, ptr %p, align 4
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

; Type tags say nothing if their accesses never run, and then the float must survive.
; CHECK-LABEL: @other_type(
; CHECK: add:
; CHECK: store {{.*}}ptr %p
; CHECK: latch:
define ptx_kernel void @other_type(ptr noalias %a, ptr %b) {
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
  store i32 %x, ptr %p, !tbaa !0
  br label %latch
latch:
  %k = and i32 %thread, 1023
  %q = getelementptr inbounds i32, ptr %a, i32 %k
  store float 1.0, ptr %q, !tbaa !1
  %next = add i32 %j, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret void
}

!0 = !{!2, !2, i64 0}
!1 = !{!3, !3, i64 0}
!2 = !{!"int", !4, i64 0}
!3 = !{!"float", !4, i64 0}
!4 = !{!"root"}
