; While LLVM's passes are still to come, a callee that they may inline keeps its copy.
; PIPELINE: byval-to-reference,outside-link

%Row = type [8 x i32]

; CHECK-LABEL: @inlinable(ptr byval(
; REMARK: missed ByvalKept inlinable {{.*}} may yet inline
define internal i32 @inlinable(ptr byval(%Row) align 4 %s, i64 %n) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_inlinable(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @inlinable(ptr byval(%Row) align 4 %s, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @never_inlined(ptr readonly
define internal i32 @never_inlined(ptr byval(%Row) align 4 %s, i64 %n) noinline {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_never_inlined(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @never_inlined(ptr byval(%Row) align 4 %s, i64 %n)
  store i32 %v, ptr %out
  ret void
}
