; In every function a byval gets the alignment that it has in PTX, and so do its loads.

; The type's alignment, as far as each constant offset keeps it.
; CHECK-LABEL: @offsets(
; CHECK-SAME: align 8 %s
; CHECK: %a = load i8, ptr %s, align 8
; CHECK: %b = load i8, ptr %at2, align 2
; CHECK: %c = load i8, ptr %at.n, align 1
; REMARK: passed ParamAlignRaised offsets {{.*}} which is 8, in 2 more loads.
define ptx_kernel void @offsets(ptr byval([2 x i64]) align 1 %s, i64 %n, ptr %out) {
  %a = load i8, ptr %s, align 1
  %at2 = getelementptr inbounds i8, ptr %s, i64 2
  %b = load i8, ptr %at2, align 1
  %i = and i64 %n, 15
  %at.n = getelementptr inbounds i8, ptr %s, i64 %i
  %c = load i8, ptr %at.n, align 1
  %ab = add i8 %a, %b
  %sum = add i8 %ab, %c
  store i8 %sum, ptr %out
  ret void
}

; PTX has no alignment above 128.
; CHECK-LABEL: @capped(
; CHECK-SAME: align 128 %s
; CHECK: load i32, ptr %s, align 128
define ptx_kernel void @capped(ptr byval(<64 x i32>) %s, ptr %out) {
  %v = load i32, ptr %s, align 4
  store i32 %v, ptr %out
  ret void
}

; A pointer that may be to another object says nothing of its alignment.
; CHECK-LABEL: @merged(
; CHECK: load i32, ptr %p, align 4
; REMARK-NOT: merged
define ptx_kernel void @merged(ptr byval([2 x i64]) align 8 %s, i32 %n, ptr %out) {
  %c = icmp eq i32 %n, 0
  %p = select i1 %c, ptr %s, ptr %out
  %v = load i32, ptr %p, align 4
  store i32 %v, ptr %out
  ret void
}
