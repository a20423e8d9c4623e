; Callees that take a reference, one for each reason why the source cannot change.

%Row = type [8 x i32]

@primes = internal constant %Row [i32 2, i32 3, i32 5, i32 7, i32 11, i32 13, i32 17, i32 19]

; The source is the caller's own object, and the call has no other way to it.
; CHECK-LABEL: @own_object(ptr readonly align 4 captures(none) dereferenceable(32) %s,
; CHECK: %v = call i32 @own_object(ptr readonly
; REMARK: passed ByvalByReference own_object Takes parameter 1 (%s: [8 x i32], 32 bytes)
define internal i32 @own_object(ptr byval(%Row) align 4 %s, i64 %n) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_own_object(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 32, i1 false)
  %v = tail call i32 @own_object(ptr byval(%Row) align 4 %tmp, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @from_constant(ptr readonly
define internal i32 @from_constant(ptr byval(%Row) align 4 %s, i64 %n) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_from_constant(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @from_constant(ptr byval(%Row) align 4 @primes, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; Any source will do if the callee writes nothing and waits for no other thread.
; CHECK-LABEL: @pure(ptr readonly
define internal i32 @pure(ptr byval(%Row) align 4 %s, i64 %n) nosync memory(argmem: read) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_pure(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @pure(ptr byval(%Row) align 4 %out, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; The callee comes later in the file, and its source is its caller's parameter.
; CHECK-LABEL: @outer(ptr readonly
; CHECK: call i32 @inner(ptr readonly
define internal i32 @outer(ptr byval(%Row) align 4 %s, i64 %n) {
  %v = call i32 @inner(ptr byval(%Row) align 4 %s, i64 %n)
  ret i32 %v
}

define internal i32 @inner(ptr byval(%Row) align 4 %s, i64 %n) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_outer(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @outer(ptr byval(%Row) align 4 %s, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; Other modules still pass a copy.
; CHECK-DAG: define i32 @exported(ptr byval(
; CHECK-DAG: define internal i32 @exported.local(ptr readonly
; CHECK-DAG: call i32 @exported.local(ptr readonly
define i32 @exported(ptr byval(%Row) align 4 %s, i64 %n) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define ptx_kernel void @calls_exported(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %v = call i32 @exported(ptr byval(%Row) align 4 %s, i64 %n)
  store i32 %v, ptr %out
  ret void
}
