; Before sm_70 a parameter has no generic address to give to a callee.
; ARCH: sm_60

%Row = type [8 x i32]

define internal i32 @first(ptr %p) noinline {
  %v = load i32, ptr %p
  ret i32 %v
}

; The callee keeps getting the copy.
; CHECK-LABEL: @to_reader(
; CHECK: @first(ptr %tmp)
; REMARK: missed CopyKept to_reader {{.*}} only from sm_70 and PTX 7.7.
define ptx_kernel void @to_reader(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %v = call i32 @first(ptr %tmp)
  store i32 %v, ptr %out
  ret void
}

; Loads need no address.
; CHECK-LABEL: @loads(
; CHECK: getelementptr inbounds i32, ptr %s, i64 %i
; REMARK-NEXT: passed CopyForwarded loads
define ptx_kernel void @loads(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A pointer that walks the copy would need a generic address too.
; CHECK-LABEL: @walked(
; CHECK: %v = load i32, ptr %p,
; CHECK: icmp ne ptr %next, %end
; REMARK: missed CopyKept walked {{.*}} only from sm_70 and PTX 7.7.
define ptx_kernel void @walked(ptr byval(%Row) align 4 %s, ptr %out) {
entry:
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %end = getelementptr inbounds i8, ptr %tmp, i64 32
  br label %loop
loop:
  %p = phi ptr [ %tmp, %entry ], [ %next, %loop ]
  %v = load i32, ptr %p
  %next = getelementptr inbounds i8, ptr %p, i64 4
  %more = icmp ne ptr %next, %end
  br i1 %more, label %loop, label %done
done:
  store i32 %v, ptr %out
  ret void
}
