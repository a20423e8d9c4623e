; Copies that must stay, one for each rule.

%Row = type [8 x i32]

define internal i32 @first_of_aligned(ptr %p) noinline {
  %v = load i32, ptr %p, align 16
  ret i32 %v
}

; The read may see a later store to the copy.
; CHECK-LABEL: @copy_written(
; CHECK: load i32, ptr %at,
; REMARK: missed CopyKept copy_written {{.*}} it is written by `store i32 0, ptr %tmp,
define ptx_kernel void @copy_written(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  store i32 0, ptr %tmp
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The copy outlives a store to its source.
; CHECK-LABEL: @source_written(
; CHECK: load i32, ptr %at,
; REMARK-NEXT: missed CopyKept source_written {{.*}} the parameter may be written by `store i32 0, ptr %s,
define ptx_kernel void @source_written(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  store i32 0, ptr %s
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The source could be written through an address that was stored.
; CHECK-LABEL: @source_escapes(
; CHECK: load i32, ptr %at,
; REMARK-NEXT: missed CopyKept source_escapes {{.*}} the parameter's address is stored to memory
define ptx_kernel void @source_escapes(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  %cell = alloca ptr
  store ptr %s, ptr %cell
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %p = load ptr, ptr %cell
  store i32 0, ptr %p
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; And so could the copy.
; CHECK-LABEL: @copy_escapes(
; CHECK: load i32, ptr %at,
; REMARK-NEXT: missed CopyKept copy_escapes {{.*}} its address is stored to memory
define ptx_kernel void @copy_escapes(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  %cell = alloca ptr
  store ptr %tmp, ptr %cell
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %p = load ptr, ptr %cell
  store i32 0, ptr %p
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The pointer that is read may be to another object.
; CHECK-LABEL: @mixed(
; CHECK: select i1 %c, ptr %tmp, ptr %out
; REMARK-NEXT: missed CopyKept mixed {{.*}} may give its address or another.
define ptx_kernel void @mixed(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %c = icmp eq i64 %n, 0
  %at = select i1 %c, ptr %tmp, ptr %out
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; Either of two parameters may have been copied last.
; CHECK-LABEL: @two_sources(
; CHECK: load i32, ptr %tmp,
; REMARK-NEXT: missed CopyKept two_sources {{.*}} may see bytes from several places.
define ptx_kernel void @two_sources(ptr byval(%Row) align 4 %s, ptr byval(%Row) align 4 %t, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %c = icmp eq i64 %n, 0
  br i1 %c, label %again, label %read
again:
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %t, i64 32, i1 false)
  br label %read
read:
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; A volatile read must stay where it is.
; CHECK-LABEL: @volatile_read(
; CHECK: load volatile i32, ptr %tmp,
; REMARK-NEXT: missed CopyKept volatile_read {{.*}} is volatile or atomic.
define ptx_kernel void @volatile_read(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %v = load volatile i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; The slot is larger than the parameter, and the index may pass the parameter's end.
; CHECK-LABEL: @beyond_the_copy(
; CHECK: load i32, ptr %at,
; REMARK-NEXT: missed CopyKept beyond_the_copy {{.*}} may read beyond the bytes that were copied.
define ptx_kernel void @beyond_the_copy(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca [16 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %i = and i64 %n, 15
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The run-time source is not known on every path to the read.
; CHECK-LABEL: @conditional_copy(
; CHECK: load i32, ptr %tmp,
; REMARK-NEXT: missed CopyKept conditional_copy {{.*}} may see the copy of an earlier round or none.
define ptx_kernel void @conditional_copy(ptr byval([2 x %Row]) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  %c = icmp ult i64 %n, 2
  br i1 %c, label %copy, label %join
copy:
  %row = getelementptr inbounds %Row, ptr %s, i64 %n
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %row, i64 32, i1 false)
  br label %join
join:
  %read = load i32, ptr %tmp
  %v = select i1 %c, i32 %read, i32 0
  store i32 %v, ptr %out
  ret void
}

; The callee relies on the slot's alignment, which the parameter lacks.
; CHECK-LABEL: @over_aligned(
; CHECK: @first_of_aligned(ptr %tmp)
; REMARK-NEXT: missed CopyKept over_aligned {{.*}} may assume more alignment than the parameter has.
define ptx_kernel void @over_aligned(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %v = call i32 @first_of_aligned(ptr %tmp)
  store i32 %v, ptr %out
  ret void
}

; A volatile memcpy is not a copy that may go.
; CHECK-LABEL: @volatile_copy(
; CHECK: load i32, ptr %at,
; REMARK-NOT: volatile_copy
define ptx_kernel void @volatile_copy(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 true)
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; Memory that is not a parameter can change.
; CHECK-LABEL: @not_a_parameter(
; CHECK: load i32, ptr %at,
; REMARK-NOT: not_a_parameter
define ptx_kernel void @not_a_parameter(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %out, i64 32, i1 false)
  store i32 0, ptr %out
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A store of a volatile load is no copy: a second load could differ.
; CHECK-LABEL: @volatile_source(
; CHECK: %v = load i32, ptr %tmp,
define ptx_kernel void @volatile_source(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 4
  %x = load volatile i32, ptr %s
  store i32 %x, ptr %tmp
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; Nor is a store of part of a byte.
; CHECK-LABEL: @one_bit(
; CHECK: %v = load i32, ptr %tmp,
define ptx_kernel void @one_bit(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %x = load i1, ptr %s
  store i1 %x, ptr %tmp
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; Nor is a store at a place that differs from its source's only at run time.
; CHECK-LABEL: @scattered(
; CHECK: %v = load i32, ptr %tmp,
define ptx_kernel void @scattered(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %x = load i32, ptr %s
  store i32 %x, ptr %at
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; A phi above a copy from a run-time source cannot be computed again beside it.
; CHECK-LABEL: @phi_above_the_copy(
; CHECK: %v = load i32, ptr %at,
; REMARK: missed CopyKept phi_above_the_copy {{.*}} may see the copy of an earlier round or none.
define ptx_kernel void @phi_above_the_copy(ptr byval([2 x %Row]) align 4 %s, i64 %n, ptr %out) {
entry:
  %tmp = alloca %Row, align 4
  %second = getelementptr inbounds i8, ptr %tmp, i64 4
  %c = icmp eq i64 %n, 0
  br i1 %c, label %other, label %copy
other:
  br label %copy
copy:
  %at = phi ptr [ %tmp, %entry ], [ %second, %other ]
  %r = and i64 %n, 1
  %row = getelementptr inbounds %Row, ptr %s, i64 %r
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %row, i64 32, i1 false)
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
