; CHECK-LABEL: @written(
; CHECK: store {{.*}}, ptr %a.hot
; CHECK: fail:
; CHECK: @llvm.memcpy{{.*}}%a, {{.*}}%a.hot, i64 8
; CHECK-NEXT: call void @mend(ptr %a)
; CHECK-NEXT: @llvm.memcpy{{.*}}%a.hot, {{.*}}%a, i64 8
; CHECK: load i32, ptr %a.hot
; REMARK: passed CopiedWhenCold written %a goes to the stack only for 1 cold call.
define ptx_kernel void @written(ptr %out, i32 %n) {
entry:
  %a = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %a)
  store [2 x i32] [i32 5, i32 6], ptr %a
  %is_bad = icmp ugt i32 %n, 1
  br i1 %is_bad, label %fail, label %go, !prof !0
fail:
  call void @mend(ptr %a)
  br label %go
go:
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

; The address may escape where the thread ends.
; CHECK-LABEL: @last_words(
; CHECK: @llvm.memcpy
; CHECK-NEXT: call void @keep(ptr %a)
; CHECK-NEXT: call void @llvm.trap
define ptx_kernel void @last_words(ptr %out, i32 %n) {
entry:
  %a = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %a)
  store [2 x i32] [i32 5, i32 6], ptr %a
  %is_bad = icmp ugt i32 %n, -2
  br i1 %is_bad, label %fail, label %go
fail:
  call void @keep(ptr %a)
  call void @llvm.trap()
  unreachable
go:
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

@kept = global ptr null

define void @mend(ptr %p) {
  %v = load i32, ptr %p
  %w = add i32 %v, 1
  store i32 %w, ptr %p
  ret void
}

define void @keep(ptr %p) {
  store ptr %p, ptr @kept
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 2000}
