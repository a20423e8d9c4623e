; Copies of which only the written part stays on the stack.

%Row = type [32 x i32]

define internal void @clear_pair(ptr %p) noinline {
  store i64 0, ptr %p, align 4
  ret void
}

; One store needs only its value and its offset, wherever it lands.
; CHECK-LABEL: @one_store(
; CHECK-NOT: alloca [32 x i32]
; CHECK: %v.is_written = icmp eq i64
; CHECK: select i1 %v.is_written, i32 %v.written, i32 %v
; REMARK: passed CopySplit one_store Only 0 bytes
define ptx_kernel void @one_store(ptr byval(%Row) align 4 %s, i64 %m, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %j = and i64 %m, 31
  %to = getelementptr inbounds i32, ptr %tmp, i64 %j
  store i32 -7, ptr %to
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; Of two stores to the same place, the later one wins.
; CHECK-LABEL: @two_stores(
; CHECK-NOT: alloca [32 x i32]
; CHECK-COUNT-2: icmp eq i64
; REMARK: passed CopySplit two_stores Only 0 bytes
define ptx_kernel void @two_stores(ptr byval(%Row) align 4 %s, i64 %m, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %j = and i64 %m, 1
  %to = getelementptr inbounds i32, ptr %tmp, i64 %j
  store i32 -7, ptr %to
  %k = and i64 %m, 2
  %again = getelementptr inbounds i32, ptr %tmp, i64 %k
  store i32 -9, ptr %again
  %i = and i64 %n, 3
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The store may not run.
; CHECK-LABEL: @conditional_store(
; CHECK: store i64 -1, ptr %tmp.written.at
; REMARK: passed CopySplit conditional_store Only 0 bytes
define ptx_kernel void @conditional_store(ptr byval(%Row) align 4 %s, i64 %m, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %c = icmp ult i64 %m, 2
  br i1 %c, label %write, label %read
write:
  %j = and i64 %m, 31
  %to = getelementptr inbounds i32, ptr %tmp, i64 %j
  store i32 -7, ptr %to
  br label %read
read:
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A loop's bounds confine its stores. The load may fall on either side of the edge.
; CHECK-LABEL: @counted_loop(
; CHECK: %tmp.written = alloca [16 x i8]
; CHECK-NOT: alloca
; CHECK: icmp ule i64 {{.*}}, 12
; REMARK: passed CopySplit counted_loop Only 16 bytes
define ptx_kernel void @counted_loop(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
entry:
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  br label %loop
loop:
  %j = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr inbounds i32, ptr %tmp, i64 %j
  store i32 -7, ptr %to
  %next = add i64 %j, 1
  %is_last = icmp eq i64 %next, 4
  br i1 %is_last, label %done, label %loop
done:
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A callee writes two elements, and gets the address of just those.
; CHECK-LABEL: @written_by_callee(
; CHECK: %tmp.written = alloca [8 x i8]
; CHECK: call void @clear_pair(ptr %tmp.written
; REMARK: passed CopySplit written_by_callee Only 8 bytes
define ptx_kernel void @written_by_callee(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %pair = getelementptr inbounds i8, ptr %tmp, i64 4
  call void @clear_pair(ptr %pair)
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A copy out of the slot takes each part from where it now lives.
; CHECK-LABEL: @copied_out(
; CHECK: @llvm.memcpy{{.*}} %out, ptr align 4 %tmp.written, i64 16,
; CHECK: @llvm.memcpy{{.*}} ptr align 4 %s{{.*}}, i64 112,
; REMARK: passed CopySplit copied_out Only 16 bytes
define ptx_kernel void @copied_out(ptr byval(%Row) align 4 %s, i64 %m, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %j = and i64 %m, 3
  %to = getelementptr inbounds i32, ptr %tmp, i64 %j
  store i32 -7, ptr %to
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %out, ptr align 4 %tmp, i64 128, i1 false)
  ret void
}
