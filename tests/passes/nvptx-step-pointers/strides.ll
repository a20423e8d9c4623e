; CHECK-LABEL: @product(
; CHECK: %stride.whole = freeze i64 %stride
; CHECK-COUNT-4: add i64 %{{.*}}, %stride.whole
; REMARK: passed PointersStepped product
define ptx_kernel void @product(ptr %out, i64 %a, i64 %b) {
entry:
  %stride = mul i64 %a, %b
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %turn = phi i32 [ 0, %entry ], [ %turns, %loop ]
  %i.1 = add i64 %i, %stride
  %at.1 = getelementptr i32, ptr %out, i64 %i.1
  store i32 1, ptr %at.1
  %i.2 = add i64 %i.1, %stride
  %at.2 = getelementptr i32, ptr %out, i64 %i.2
  store i32 2, ptr %at.2
  %i.3 = add i64 %i.2, %stride
  %at.3 = getelementptr i32, ptr %out, i64 %i.3
  store i32 3, ptr %at.3
  %next = add i64 %i.3, %stride
  %turns = add i32 %turn, 1
  %more = icmp ult i32 %turns, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Codegen finds this one cheap.
; CHECK-LABEL: @multiple(
; CHECK-NOT: freeze
define ptx_kernel void @multiple(ptr %out, i64 %a, i64 %b) {
entry:
  %stride = mul i64 %a, 12
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %turn = phi i32 [ 0, %entry ], [ %turns, %loop ]
  %i.1 = add i64 %i, %stride
  %at.1 = getelementptr i32, ptr %out, i64 %i.1
  store i32 1, ptr %at.1
  %i.2 = add i64 %i.1, %stride
  %at.2 = getelementptr i32, ptr %out, i64 %i.2
  store i32 2, ptr %at.2
  %i.3 = add i64 %i.2, %stride
  %at.3 = getelementptr i32, ptr %out, i64 %i.3
  store i32 3, ptr %at.3
  %next = add i64 %i.3, %stride
  %turns = add i32 %turn, 1
  %more = icmp ult i32 %turns, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}
