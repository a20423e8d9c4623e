; Callees that keep their copy, one for each rule.

%Row = type [8 x i32]

@cell = internal global ptr null

; The caller must not see the write.
; CHECK-LABEL: @writes(ptr byval(
; REMARK: missed ByvalKept writes {{.*}} it may be written by `store i32 -7, ptr %s,
define internal i32 @writes(ptr byval(%Row) align 4 %s, i64 %n) {
  store i32 -7, ptr %s
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_writes(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  call i32 @writes(ptr byval(%Row) align 4 %s, i64 %n)
  %v = load i32, ptr %s
  store i32 %v, ptr %out
  ret void
}

; A comparison can tell the copy from its source.
; CHECK-LABEL: @compares(ptr byval(
; REMARK-NEXT: missed ByvalKept compares {{.*}} its address is compared
define internal i32 @compares(ptr byval(%Row) align 4 %s, i64 %n, ptr %other) {
  %is_same = icmp eq ptr %s, %other
  %v = zext i1 %is_same to i32
  ret i32 %v
}

define ptx_kernel void @calls_compares(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 32, i1 false)
  %v = call i32 @compares(ptr byval(%Row) align 4 %tmp, i64 %n, ptr %tmp)
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @volatile_read(ptr byval(
; REMARK-NEXT: missed ByvalKept volatile_read {{.*}} is volatile or atomic.
define internal i32 @volatile_read(ptr byval(%Row) align 4 %s, i64 %n) {
  load volatile i32, ptr %s
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_volatile_read(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @volatile_read(ptr byval(%Row) align 4 %s, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @replaceable(ptr byval(
; REMARK-NEXT: missed ByvalKept replaceable {{.*}} the linker may replace it
define weak i32 @replaceable(ptr byval(%Row) align 4 %s, i64 %n) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_replaceable(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @replaceable(ptr byval(%Row) align 4 %s, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; The call writes the source through another argument.
; CHECK-LABEL: @aliased(ptr byval(
; REMARK-NEXT: missed ByvalKept calls_aliased {{.*}} its source may be written during
define internal i32 @aliased(ptr byval(%Row) align 4 %s, i64 %n, ptr %other) {
  store i32 -7, ptr %other
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_aliased(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 32, i1 false)
  %v = call i32 @aliased(ptr byval(%Row) align 4 %tmp, i64 0, ptr %tmp)
  store i32 %v, ptr %out
  ret void
}

; Or through an address that was stored.
; CHECK-LABEL: @escaped(ptr byval(
; REMARK-NEXT: missed ByvalKept calls_escaped {{.*}} its source may be written during
define internal i32 @escaped(ptr byval(%Row) align 4 %s, i64 %n) {
  %p = load ptr, ptr @cell
  store i32 -7, ptr %p
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_escaped(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 32, i1 false)
  store ptr %tmp, ptr @cell
  %v = call i32 @escaped(ptr byval(%Row) align 4 %tmp, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; Without `nosync`, another thread may write it while the callee waits.
; CHECK-LABEL: @may_wait(ptr byval(
; REMARK-NEXT: missed ByvalKept calls_may_wait {{.*}} its source may be written during
define internal i32 @may_wait(ptr byval(%Row) align 4 %s, i64 %n) memory(argmem: read) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_may_wait(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @may_wait(ptr byval(%Row) align 4 %out, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; The copy is aligned, and its source is not.
; CHECK-LABEL: @misaligned(ptr byval(
; REMARK-NEXT: missed ByvalKept calls_misaligned {{.*}} may be less aligned.
define internal i32 @misaligned(ptr byval(%Row) align 4 %s, i64 %n) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_misaligned(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca [33 x i8], align 4
  %odd = getelementptr inbounds i8, ptr %tmp, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %odd, ptr %s, i64 32, i1 false)
  %v = call i32 @misaligned(ptr byval(%Row) align 1 %odd, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; The call copies another type than the callee names.
; CHECK-LABEL: @other_type(ptr byval(
; REMARK-NEXT: missed ByvalKept calls_other_type {{.*}} passes it another way.
define internal i32 @other_type(ptr byval(%Row) align 4 %s, i64 %n) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_other_type(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @other_type(ptr byval([8 x float]) align 4 %s, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; A small struct that is read at fixed offsets travels in registers.
; CHECK-LABEL: @small(ptr byval(
; REMARK-NOT: small
define internal i32 @small(ptr byval(%Row) align 4 %s, i64 %n) {
  %v = load i32, ptr %s
  ret i32 %v
}

define ptx_kernel void @calls_small(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @small(ptr byval(%Row) align 4 %s, i64 %n)
  store i32 %v, ptr %out
  ret void
}
