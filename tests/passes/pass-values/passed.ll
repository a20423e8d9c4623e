; CHECK-LABEL: @fields(
; CHECK: %[[AT:.*]] = getelementptr i8, ptr %a, i64 4
; CHECK: %[[V:.*]] = load i32, ptr %[[AT]], align 4
; CHECK: call void @fields.callee.values(ptr %out, i32 %[[V]])
; REMARK: passed ValuesPassed fields {{.*}} 1 value in place of 1 pointer.
define ptx_kernel void @fields(ptr %out, i32 %n) {
  %a = alloca [2 x i32], align 4
  store [2 x i32] [i32 5, i32 6], ptr %a
  call void @fields.callee(ptr %a, ptr %out)
  ret void
}

define void @fields.callee(ptr %p, ptr %q) noinline {
  %at = getelementptr inbounds i8, ptr %p, i64 4
  %v = load i32, ptr %at
  store i32 %v, ptr %q
  %again = load i32, ptr %at
  %sum = add i32 %v, %again
  store i32 %sum, ptr %q
  ret void
}

; CHECK-LABEL: define internal void @fields.callee.values(ptr %q, i32 %v
; CHECK-NOT: load
