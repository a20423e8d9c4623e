; CHECK-NOT: alwaysinline
; CHECK-NOT: unroll.count", i32 8

; The product would be flushed to zero.
; REMARK: analysis StillPinned flushes {{.*}} has other floating-point rules than its caller.
define ptx_kernel void @flushes(ptr %out, float %x) "denormal-fp-math-f32"="preserve-sign" {
  %a = alloca float
  store float %x, ptr %a
  call void @flushes.callee(ptr %a, ptr %out)
  ret void
}

define void @flushes.callee(ptr %p, ptr %out) {
  %v = load float, ptr %p
  %half = fmul float %v, 0.5
  store float %half, ptr %out
  ret void
}

; REMARK: analysis StillPinned lax {{.*}} has other floating-point rules than its caller.
define ptx_kernel void @lax(ptr %out, float %x) {
  %a = alloca float
  store float %x, ptr %a
  call void @lax.callee(ptr %a, ptr %out)
  ret void
}

define void @lax.callee(ptr %p, ptr %out) strictfp {
  %v = load float, ptr %p
  %half = fneg float %v
  store float %half, ptr %out
  ret void
}

; REMARK: analysis StillPinned once {{.*}} makes a call that must not be duplicated.
define ptx_kernel void @once(ptr %out, float %x) {
  %a = alloca float
  store float %x, ptr %a
  call void @once.callee(ptr %a, ptr %out)
  ret void
}

define void @once.callee(ptr %p, ptr %out) {
  %v = load float, ptr %p
  %half = fmul float %v, 0.5
  call void @meet()
  store float %half, ptr %out
  ret void
}

declare void @meet() convergent noduplicate

; REMARK: analysis StillPinned by_two {{.*}} a pragma says how far to unroll a loop.
define ptx_kernel void @by_two(ptr %out, i32 %n) {
entry:
  %a = alloca [8 x i32]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  store i32 %n, ptr %at
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
