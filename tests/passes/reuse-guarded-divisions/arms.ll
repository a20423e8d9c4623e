; The reciprocal and the other arm's quotient are new.
; CHECK-LABEL: @twice(
; CHECK: %x.kept = phi float
; CHECK: again:
; CHECK-NOT: %y = fdiv
; CHECK: fdiv float %b, %x.kept
; CHECK: %z = fdiv
; REMARK: passed DivisionReused twice
; REMARK-NOT: DivisionReused
define ptx_kernel void @twice(ptr %out, float %a, float %b, i32 %n) {
entry:
  %c = trunc i32 %n to i1
  br i1 %c, label %first, label %join
first:
  %sum = fadd float %a, 1.0
  %x = fdiv float %sum, %b
  store float %x, ptr %out
  br label %join
join:
  br i1 %c, label %again, label %otherwise
again:
  %same = fadd float %a, 1.0
  %y = fdiv float %same, %b
  %inverse = fdiv float %b, %y
  store float %inverse, ptr %out
  ret void
otherwise:
  %alike = fadd float %a, 1.0
  %z = fdiv float %alike, %b
  store float %z, ptr %out
  ret void
}

; CHECK-LABEL: @other_condition(
; CHECK-COUNT-2: fdiv
define ptx_kernel void @other_condition(ptr %out, float %a, float %b, i32 %n) {
entry:
  %c = trunc i32 %n to i1
  br i1 %c, label %first, label %join
first:
  %x = fdiv float %a, %b
  store float %x, ptr %out
  br label %join
join:
  %d = icmp ugt i32 %n, 3
  br i1 %d, label %again, label %done
again:
  %y = fdiv float %a, %b
  store float %y, ptr %out
  br label %done
done:
  ret void
}

; The join is entered a second time, and not from the arm.
; CHECK-LABEL: @reentered(
; CHECK-COUNT-2: fdiv
define ptx_kernel void @reentered(ptr %out, float %a, float %b, i32 %n) {
entry:
  %c = trunc i32 %n to i1
  br i1 %c, label %first, label %around
first:
  %x = fdiv float %a, %b
  br label %join
around:
  br label %join
join:
  %is.new = phi i1 [ true, %first ], [ false, %around ]
  br i1 %is.new, label %around, label %test
test:
  br i1 %c, label %again, label %done
again:
  %y = fdiv float %a, %b
  store float %y, ptr %out
  br label %done
done:
  ret void
}
