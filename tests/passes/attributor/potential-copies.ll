; An address is followed through the memory that it is stored in.

@slot = internal global ptr null
@exported = global ptr null
@counter = global i32 0

define internal i32 @peek(ptr %handle) {
  %p = load ptr, ptr %handle
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @through_a_struct(
; CHECK: store i32 3, ptr %out
define ptx_kernel void @through_a_struct(ptr %out) {
  %a = alloca i32
  %handle = alloca [2 x ptr]
  call void @llvm.memset.p0.i64(ptr %handle, i8 0, i64 16, i1 false)
  store i32 3, ptr %a
  store ptr %a, ptr %handle
  %v = call i32 @peek(ptr %handle)
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @through_a_variable(
; CHECK: store i32 3, ptr %out
define ptx_kernel void @through_a_variable(ptr %out) {
  %a = alloca i32
  store i32 3, ptr %a
  store ptr %a, ptr @slot
  %p = load ptr, ptr @slot
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @written_through_a_copy(
; CHECK: %sum = add i32 %first, 3
define ptx_kernel void @written_through_a_copy(ptr %out) {
  %a = alloca [2 x i32]
  %handle = alloca ptr
  %twin = alloca ptr
  %a.1 = getelementptr inbounds i32, ptr %a, i64 1
  store i32 3, ptr %a
  store i32 3, ptr %a.1
  store ptr %a, ptr %handle
  call void @llvm.memcpy.p0.p0.i64(ptr %twin, ptr %handle, i64 8, i1 false)
  %p = load ptr, ptr %twin
  store i32 4, ptr %p
  %first = load i32, ptr %a
  %second = load i32, ptr %a.1
  %sum = add i32 %first, %second
  store i32 %sum, ptr %out
  ret void
}

; CHECK-LABEL: @read_as_an_integer(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @read_as_an_integer(ptr %out) {
  %a = alloca i32
  %handle = alloca ptr
  store i32 3, ptr %a
  store ptr %a, ptr %handle
  %bits = load i64, ptr %handle
  %p = inttoptr i64 %bits to ptr
  store i32 4, ptr %p
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @published(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @published(ptr %out) {
  %a = alloca i32
  store i32 3, ptr %a
  store ptr %a, ptr @exported
  %v = load i32, ptr %a
  store ptr null, ptr @exported
  store i32 %v, ptr %out
  ret void
}

; Each round of copies would move the bytes further on.
; CHECK-LABEL: @copied_in_a_circle(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @copied_in_a_circle(ptr %out, i64 %n) {
  %a = alloca [32 x i8], align 8
  %b = alloca [32 x i8], align 8
  %c = alloca i32
  %a.8 = getelementptr inbounds i8, ptr %a, i64 8
  %b.8 = getelementptr inbounds i8, ptr %b, i64 8
  %size = and i64 %n, 8
  store i32 3, ptr %c
  store ptr %c, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %b.8, ptr %a, i64 %size, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %a.8, ptr %b, i64 %size, i1 false)
  %v = load i32, ptr %c
  store i32 %v, ptr %out
  ret void
}

; With @counter in place of %copy, `noalias` would be a lie.
; CHECK-LABEL: @restricted(
; CHECK: store i32 2, ptr %copy
define internal i32 @restricted(ptr noalias %p) {
  %spill = alloca ptr
  store ptr %p, ptr %spill
  %copy = load ptr, ptr %spill
  store i32 1, ptr %p
  store i32 2, ptr %copy
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @unrestricted(
; CHECK: store i32 2, ptr @counter
define internal void @unrestricted(ptr %p) {
  %spill = alloca ptr
  store ptr %p, ptr %spill
  %copy = load ptr, ptr %spill
  store i32 2, ptr %copy
  ret void
}

define ptx_kernel void @named(ptr %out) {
  %v = call i32 @restricted(ptr @counter)
  call void @unrestricted(ptr @counter)
  store i32 %v, ptr %out
  ret void
}
