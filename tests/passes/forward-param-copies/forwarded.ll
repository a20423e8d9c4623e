; Reads of an unwritten copy go to the parameter, and the copy goes.

%Row = type [8 x i32]
%Rows = type [4 x %Row]

define internal i32 @first(ptr %p) noinline {
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

define weak void @replaceable(ptr %p) {
  ret void
}

; A whole copy, with its lifetime markers.
; CHECK-LABEL: @whole(
; CHECK-NOT: {{alloca|call|grid_constant}}
; CHECK: [[AT:%[^ ]+]] = getelementptr inbounds i32, ptr %s, i64 %i
; CHECK-NEXT: load i32, ptr [[AT]]
; CHECK-NOT: call
; REMARK: passed CopyForwarded whole {{.*}} in place of its copy in %tmp, which is no longer made.
define ptx_kernel void @whole(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.lifetime.start.p0(ptr %tmp)
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  call void @llvm.lifetime.end.p0(ptr %tmp)
  store i32 %v, ptr %out
  ret void
}

; A copy of a member. The load claims no more alignment than the member has.
; CHECK-LABEL: @member(
; CHECK-NOT: alloca
; CHECK: [[AT:%[^ ]+]] = getelementptr inbounds i8, ptr %s, i64 36
; CHECK: load i64, ptr [[AT]], align 4
; REMARK-NEXT: passed CopyForwarded member
define ptx_kernel void @member(ptr byval(%Rows) align 16 %s, ptr %out) {
  %tmp = alloca %Row, align 16
  %row = getelementptr inbounds i8, ptr %s, i64 36
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %row, i64 32, i1 false)
  %v = load i64, ptr %tmp, align 16
  store i64 %v, ptr %out
  ret void
}

; A copy of a copy, with the slots in the unhelpful order.
; CHECK-LABEL: @chain(
; CHECK-NOT: {{alloca|call}}
; CHECK: load i32, ptr %s
; REMARK-NEXT: passed CopyForwarded chain {{.*}} %a,
; REMARK-NEXT: passed CopyForwarded chain {{.*}} %b,
define ptx_kernel void @chain(ptr byval(%Row) align 4 %s, ptr %out) {
  %b = alloca %Row, align 4
  %a = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %s, i64 32, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %b, ptr %a, i64 32, i1 false)
  %v = load i32, ptr %b
  store i32 %v, ptr %out
  ret void
}

; Another member in each round. The address that was hoisted is computed again in the loop.
; CHECK-LABEL: @in_a_loop(
; CHECK-NOT: alloca
; CHECK: %row = getelementptr
; CHECK-NEXT: [[AT:%[^ ]+]] = getelementptr inbounds i32, ptr %row, i64 %i
; CHECK-NEXT: load i32, ptr [[AT]]
; REMARK-NEXT: passed CopyForwarded in_a_loop
define ptx_kernel void @in_a_loop(ptr byval(%Rows) align 4 %s, i64 %n, ptr %out) {
entry:
  %tmp = alloca %Row, align 4
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  br label %loop
loop:
  %r = phi i64 [ 0, %entry ], [ %next, %loop ]
  %row = getelementptr inbounds %Row, ptr %s, i64 %r
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %row, i64 32, i1 false)
  %v = load i32, ptr %at
  %to = getelementptr inbounds i32, ptr %out, i64 %r
  store i32 %v, ptr %to
  %next = add i64 %r, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %done
done:
  ret void
}

; A copy that is made by a load and a store.
; CHECK-LABEL: @by_load_and_store(
; CHECK-NOT: alloca
; CHECK: %v = load i32, ptr %s
; REMARK-NEXT: passed CopyForwarded by_load_and_store
define ptx_kernel void @by_load_and_store(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 4
  %all = load %Row, ptr %s, align 4
  store %Row %all, ptr %tmp, align 4
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; The copy fills part of a slot. That part is forwarded, and the rest stays.
; CHECK-LABEL: @embedded(
; CHECK: %tmp = alloca
; CHECK-NOT: call
; CHECK: %a = load i32, ptr %s,
; CHECK: %b = load i32, ptr %tmp,
; REMARK-NEXT: passed CopyForwarded embedded
define ptx_kernel void @embedded(ptr byval(%Row) align 4 %s, i32 %n, ptr %out) {
  %tmp = alloca { i32, %Row }, align 4
  store i32 %n, ptr %tmp
  %inner = getelementptr inbounds i8, ptr %tmp, i64 4
  call void @llvm.memcpy.p0.p0.i64(ptr %inner, ptr %s, i64 32, i1 false)
  %a = load i32, ptr %inner
  %b = load i32, ptr %tmp
  %sum = add i32 %a, %b
  store i32 %sum, ptr %out
  ret void
}

; A callee that only reads gets the parameter, as a grid constant.
; CHECK-LABEL: @to_reader(
; CHECK-SAME: "nvvm.grid_constant" %s
; CHECK-NOT: alloca
; CHECK: call i32 @first(ptr %s)
; REMARK-NEXT: passed CopyForwarded to_reader
define ptx_kernel void @to_reader(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %v = call i32 @first(ptr %tmp)
  store i32 %v, ptr %out
  ret void
}

; A select within the copy needs the parameter's generic address.
; CHECK-LABEL: @selected(
; CHECK-SAME: "nvvm.grid_constant" %s
; CHECK-NOT: alloca
; CHECK: select i1 %c, ptr %s,
define ptx_kernel void @selected(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %c = icmp eq i64 %n, 0
  %second = getelementptr inbounds i8, ptr %tmp, i64 4
  %at = select i1 %c, ptr %tmp, ptr %second
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A memmove from the copy becomes a memcpy, at the parameter's alignment.
; CHECK-LABEL: @moved_out(
; CHECK-NOT: alloca
; CHECK: @llvm.memcpy.p0.p0.i64(ptr %out, ptr align 4 %s, i64 32,
define ptx_kernel void @moved_out(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %out, ptr align 16 %tmp, i64 32, i1 false)
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; A grid constant is promised not to change, whatever is done with its address.
; CHECK-LABEL: @promised(
; CHECK-NOT: alloca
; CHECK: %v = load i32, ptr %s,
define ptx_kernel void @promised(ptr readonly byval(%Row) align 4 "nvvm.grid_constant" %s, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  call void @replaceable(ptr %s)
  call void @replaceable(ptr captures(none) %s)
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}
