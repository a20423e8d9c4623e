; CHECK-NOT: .hot

define ptx_kernel void @not_cold(ptr %out, i32 %n) {
entry:
  %a = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %a)
  store [2 x i32] [i32 5, i32 6], ptr %a
  %is_bad = icmp ugt i32 %n, 1
  br i1 %is_bad, label %fail, label %go
fail:
  call void @mend(ptr %a)
  br label %go
go:
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

define ptx_kernel void @escapes(ptr %out, i32 %n) {
entry:
  %a = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %a)
  store [2 x i32] [i32 5, i32 6], ptr %a
  %is_bad = icmp ugt i32 %n, 1
  br i1 %is_bad, label %fail, label %go, !prof !0
fail:
  call void @keep(ptr %a)
  %p = load ptr, ptr @kept
  store i32 9, ptr %p
  store ptr null, ptr @kept
  br label %go
go:
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

define ptx_kernel void @used_after_escape(ptr %out, i32 %n) {
entry:
  %a = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %a)
  store [2 x i32] [i32 5, i32 6], ptr %a
  %is_bad = icmp ugt i32 %n, -2
  br i1 %is_bad, label %fail, label %go
fail:
  call void @keep(ptr %a)
  store i32 9, ptr %a
  call void @llvm.trap()
  unreachable
go:
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

; The first escape hides the second.
define ptx_kernel void @stored(ptr %out, i32 %n) {
entry:
  %a = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %a)
  store [2 x i32] [i32 5, i32 6], ptr %a
  %is_bad = icmp ugt i32 %n, -2
  br i1 %is_bad, label %fail, label %go
fail:
  call void @keep(ptr %a)
  store ptr %a, ptr @kept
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

; Nothing may come between this call and the return. The weights may have any width.
define void @must_be_last(ptr byval(i32) %p, i32 %n) {
entry:
  %a = alloca i32
  store i32 %n, ptr %a
  %is_bad = icmp eq i32 %n, 5
  br i1 %is_bad, label %fail, label %go, !prof !{!"branch_weights", i64 1, i64 2000}
fail:
  musttail call void @takes_copy(ptr byval(i32) %a, i32 1)
  ret void
go:
  ret void
}

declare void @takes_copy(ptr byval(i32) captures(none), i32)
