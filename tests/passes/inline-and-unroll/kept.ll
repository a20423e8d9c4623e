; CHECK-NOT: alwaysinline
; CHECK-NOT: unroll.count

; The user wrote `#pragma unroll 1`.
define ptx_kernel void @pragma(ptr %out, i32 %n) {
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
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  %last = getelementptr inbounds i32, ptr %a, i32 3
  %v = load i32, ptr %last
  store i32 %v, ptr %out
  ret void
}

; The count is known only at run time.
define ptx_kernel void @unknown_count(ptr %out, i32 %n) {
entry:
  %a = alloca [4 x i32], align 4
  store [4 x i32] zeroinitializer, ptr %a
  %count = and i32 %n, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %x = mul i32 %i, %n
  store i32 %x, ptr %at
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  %last = getelementptr inbounds i32, ptr %a, i32 3
  %v = load i32, ptr %last
  store i32 %v, ptr %out
  ret void
}

; Another index would keep the array.
define ptx_kernel void @indexed_later(ptr %out, i32 %n) {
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
  %j = and i32 %n, 3
  %last = getelementptr inbounds i32, ptr %a, i32 %j
  %v = load i32, ptr %last
  store i32 %v, ptr %out
  ret void
}

; REMARK: analysis StillPinned large {{.*}} but `max-bytes` is 256.
define ptx_kernel void @large(ptr %out, i32 %n) {
entry:
  %a = alloca [65 x i32], align 4
  store [65 x i32] zeroinitializer, ptr %a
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

; REMARK: analysis StillPinned bounded {{.*}} `max-pressure` allows 22.
define ptx_kernel void @bounded(ptr %out, i32 %n) "nvvm.maxntid"="1024" "nvvm.minctasm"="2" {
entry:
  %a = alloca [32 x i32], align 4
  store [32 x i32] zeroinitializer, ptr %a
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

define ptx_kernel void @frozen(ptr %out, i32 %n) noinline optnone {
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

define ptx_kernel void @not_inline(ptr %out, i32 %n) {
  %a = alloca [4 x i32], align 4
  store [4 x i32] [i32 1, i32 2, i32 3, i32 4], ptr %a
  call void @apart(ptr %a, i32 4)
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

define void @apart(ptr %p, i32 %count) noinline {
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

; The count of the callee's loop would still be unknown.
define ptx_kernel void @unknown_argument(ptr %out, i32 %n) {
  %a = alloca [4 x i32], align 4
  store [4 x i32] [i32 1, i32 2, i32 3, i32 4], ptr %a
  call void @sum(ptr %a, i32 %n)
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

define ptx_kernel void @replaceable(ptr %out, i32 %n) {
  %a = alloca [4 x i32], align 4
  store [4 x i32] [i32 1, i32 2, i32 3, i32 4], ptr %a
  call void @weak(ptr %a, i32 4)
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

define weak void @weak(ptr %p, i32 %count) {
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

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
