; Copies that stay whole, one for each rule.

%Row = type [32 x i32]

define internal i32 @pick(ptr %p, i64 %n) noinline {
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

; The stores of a loop reach more than three quarters of it.
; CHECK-NOT: .written
; REMARK: analysis CopyNotSplit mostly_written {{.*}} most of it may be written by `store i32 -7,
define ptx_kernel void @mostly_written(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
entry:
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  br label %loop
loop:
  %j = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr inbounds i32, ptr %tmp, i64 %j
  store i32 -7, ptr %to
  %next = add i64 %j, 1
  %is_last = icmp eq i64 %next, 25
  br i1 %is_last, label %done, label %loop
done:
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; An index may run past the member array that it belongs to.
; REMARK-NEXT: analysis CopyNotSplit past_the_member {{.*}} most of it may be written
define ptx_kernel void @past_the_member(ptr byval(%Row) align 4 %s, i64 %m, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %to = getelementptr inbounds { [4 x i32], [28 x i32] }, ptr %tmp, i64 0, i32 0, i64 %m
  store i32 -7, ptr %to
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %tmp, i64 128, i1 false)
  ret void
}

; A callee needs the written bytes and the rest in one place.
; REMARK-NEXT: analysis CopyNotSplit read_by_callee {{.*}} or read along with that.
define ptx_kernel void @read_by_callee(ptr byval(%Row) align 4 %s, i64 %m, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %j = and i64 %m, 3
  %to = getelementptr inbounds i32, ptr %tmp, i64 %j
  store i32 -7, ptr %to
  %v = call i32 @pick(ptr %tmp, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; The load may take some of its bytes from each side.
; REMARK-NEXT: analysis CopyNotSplit across_the_edge {{.*}} may lie across the edge
define ptx_kernel void @across_the_edge(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  store i8 -7, ptr %tmp
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: analysis CopyNotSplit volatile_store {{.*}} is volatile or atomic.
define ptx_kernel void @volatile_store(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  store volatile i32 -7, ptr %tmp
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The load would have to select among five pieces.
; REMARK-NEXT: analysis CopyNotSplit five_pieces {{.*}} may see too many writes.
define ptx_kernel void @five_pieces(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %a = getelementptr inbounds i32, ptr %tmp, i64 1
  store i32 -7, ptr %a
  %b = getelementptr inbounds i32, ptr %tmp, i64 3
  store i32 -7, ptr %b
  %c = getelementptr inbounds i32, ptr %tmp, i64 5
  store i32 -7, ptr %c
  %d = getelementptr inbounds i32, ptr %tmp, i64 7
  store i32 -7, ptr %d
  %e = getelementptr inbounds i32, ptr %tmp, i64 9
  store i32 -7, ptr %e
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; Anything may be written through an address that was stored.
; REMARK-NOT: Split
define ptx_kernel void @escapes(ptr byval(%Row) align 4 %s, i64 %m, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %cell = alloca ptr
  store ptr %tmp, ptr %cell
  %j = and i64 %m, 3
  %to = getelementptr inbounds i32, ptr %tmp, i64 %j
  store i32 -7, ptr %to
  %p = load ptr, ptr %cell
  store i32 -9, ptr %p
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The store may go to another object.
define ptx_kernel void @mixed(ptr byval(%Row) align 4 %s, i64 %m, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %c = icmp eq i64 %m, 0
  %to = select i1 %c, ptr %tmp, ptr %out
  store i32 -7, ptr %to
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The parameter no longer holds what was copied.
define ptx_kernel void @source_written(ptr byval(%Row) align 4 %s, i64 %m, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  store i32 -9, ptr %s
  %j = and i64 %m, 3
  %to = getelementptr inbounds i32, ptr %tmp, i64 %j
  store i32 -7, ptr %to
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; With only fixed offsets, SROA does better.
define ptx_kernel void @fixed_offsets(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  store i8 -7, ptr %tmp
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; The user asked for no changes.
define ptx_kernel void @unoptimized(ptr byval(%Row) align 4 %s, i64 %m, i64 %n, ptr %out) noinline optnone {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %j = and i64 %m, 3
  %to = getelementptr inbounds i32, ptr %tmp, i64 %j
  store i32 -7, ptr %to
  %i = and i64 %n, 31
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
