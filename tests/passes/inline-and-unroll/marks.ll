; CHECK-LABEL: @counted(
; CHECK: label %done, !llvm.loop
; REMARK: passed Unpinned counted Takes %a (16 bytes) off the stack by unrolling 1 loop.
define ptx_kernel void @counted(ptr %out, i32 %n) {
entry:
  %a = alloca [4 x i32], align 4
  store [4 x i32] zeroinitializer, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %x = mul i32 %i, %n
  store i32 %x, ptr %at
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %done
done:
  %last = getelementptr inbounds i32, ptr %a, i32 3
  %v = load i32, ptr %last
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @calls(
; CHECK: call void @sum({{.*}}) #0
; REMARK: passed Unpinned calls {{.*}} by inlining 1 call.
define ptx_kernel void @calls(ptr %out, i32 %n) {
  %a = alloca [4 x i32], align 4
  store [4 x i32] [i32 1, i32 2, i32 3, i32 4], ptr %a
  call void @sum(ptr %a, i32 3)
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

define void @sum(ptr %p, i32 %count) {
entry:
  %masked = and i32 %count, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  %old = load i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %i, %masked
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK: #0 = { alwaysinline }
; CHECK: !"llvm.loop.unroll.count", i32 4
