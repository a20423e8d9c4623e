; Selects may stand for an access only if each place that it can reach has one.

; CHECK-LABEL: @through_a_bitcast(
; CHECK: br i1 %p.kind.is
define ptx_kernel void @through_a_bitcast(ptr %out, i32 %n) {
  %a = alloca i32
  %b = alloca i32
  store i32 1, ptr %a
  store i32 2, ptr %b
  %odd = trunc i32 %n to i1
  %same = bitcast ptr %b to ptr
  %p = select i1 %odd, ptr %a, ptr %same
  store i32 77, ptr %p
  %v = load i32, ptr %b
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @from_dead_code(
; CHECK: br i1 %p.kind.is
define ptx_kernel void @from_dead_code(ptr %out, i32 %n) {
entry:
  %a = alloca i32
  %b = alloca i32
  %odd = trunc i32 %n to i1
  br i1 %odd, label %left, label %join
left:
  br label %join
dead:
  %same = getelementptr i8, ptr %b, i32 0
  br label %join
join:
  %p = phi ptr [ %a, %entry ], [ %out, %left ], [ %same, %dead ]
  store i32 77, ptr %p
  ret void
}
