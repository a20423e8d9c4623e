; A copy is written when it is made, so no load that may read it can stay invariant.

; A callee that may get the copy's address.
; CHECK-LABEL: define internal i32 @first(
; CHECK: load i32, ptr %p, align 4{{$}}
define internal i32 @first(ptr %p) noinline {
  %v = load i32, ptr %p, align 4, !invariant.load !{}
  ret i32 %v
}

; The kernel's own load of it, by either kind of mark. A load of another object keeps its mark.
; CHECK-LABEL: @copied(
; CHECK: %a = load i32, ptr %s.copy, align 4{{$}}
; CHECK: %b = load i32, ptr %s.copy, align 4{{$}}
; CHECK: %c = load i32, ptr %in, align 4, !invariant.load
define ptx_kernel void @copied(ptr byval([2 x i32]) align 4 %s, ptr noalias %in, ptr %out) {
  %second = getelementptr inbounds i8, ptr %s, i64 4
  store i32 0, ptr %second
  %a = load i32, ptr %s, align 4, !invariant.load !{}
  %b = load i32, ptr %s, align 4, !tbaa !{!0, !0, i64 0, i64 1}
  %c = load i32, ptr %in, align 4, !invariant.load !{}
  %d = call i32 @first(ptr %s)
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %sum = add i32 %ab, %cd
  store i32 %sum, ptr %out
  ret void
}

!0 = !{!"int", !{!"root"}, i64 0}
