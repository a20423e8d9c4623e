; PIPELINE: inline-and-unroll,resimplify,inline-and-unroll,resimplify
; CHECK-NOT: alloca

define ptx_kernel void @counted(ptr %out, i32 %n) {
entry:
  %a = alloca [64 x i32], align 4
  store [64 x i32] zeroinitializer, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %r = xor i32 %n, %i
  %s = mul i32 %r, %r
  %t = urem i32 %s, 11
  %x = add i32 %t, %s
  store i32 %x, ptr %at
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 64
  br i1 %more, label %loop, label %done
done:
  %last = getelementptr inbounds i32, ptr %a, i32 3
  %v = load i32, ptr %last
  store i32 %v, ptr %out
  ret void
}

; Each round shows the next call.
define ptx_kernel void @nested(ptr %out, i32 %n) {
  %a = alloca [4 x i32], align 4
  store [4 x i32] [i32 1, i32 2, i32 3, i32 4], ptr %a
  call void @outer(ptr %a, i32 3)
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

define void @outer(ptr %p, i32 %count) {
  call void @sum(ptr %p, i32 %count)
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
