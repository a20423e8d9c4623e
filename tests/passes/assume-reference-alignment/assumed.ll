; PIPELINE: assume-reference-alignment,always-inline

; An element knows only its own alignment.
; CHECK-LABEL: @indexed(
; CHECK: call void @llvm.assume(i1 true) #{{.*}} [ "align"(ptr %q, i64 16) ]
; REMARK: passed AlignmentKept indexed
; REMARK-NOT: AlignmentKept
define float @indexed(ptr noundef align 16 %q, i32 %k) {
  %q.addr = alloca ptr
  store ptr %q, ptr %q.addr
  %p = load ptr, ptr %q.addr
  %at = getelementptr inbounds [4 x float], ptr %p, i32 0, i32 %k
  %v = load float, ptr %at, align 4
  ret float %v
}

; A misaligned argument is only poison.
; CHECK-LABEL: @may_be_poison(
; CHECK-NOT: call void @llvm.assume
; CHECK: ret float
define float @may_be_poison(ptr align 16 %q, i32 %k) {
  %q.addr = alloca ptr
  store ptr %q, ptr %q.addr
  %p = load ptr, ptr %q.addr
  %at = getelementptr inbounds [4 x float], ptr %p, i32 0, i32 %k
  %v = load float, ptr %at, align 4
  ret float %v
}

; The access knows all that the parameter does.
; CHECK-LABEL: @nothing_lost(
; CHECK-NOT: call void @llvm.assume
; CHECK: ret float
define float @nothing_lost(ptr noundef align 16 %q) {
  %v = load float, ptr %q, align 16
  ret float %v
}

define ptx_kernel void @k(ptr align 16 %a) {
  %v = call float @indexed(ptr %a, i32 1)
  store float %v, ptr %a
  ret void
}
