; Loads, arguments and results that can be only one constant, or one of a few.

@table = internal constant {i32, i32} {i32 5, i32 6}
@setting = internal externally_initialized global i32 0

; CHECK-LABEL: @scale(
; CHECK: %r = mul i32 %x, 4
; REMARK: passed Simplified scale Found 1 constant
define internal i32 @scale(i32 %x, i32 %by) {
  %r = mul i32 %x, %by
  ret i32 %r
}

define ptx_kernel void @arguments(ptr %out, i32 %x) {
  %a = call i32 @scale(i32 %x, i32 4)
  %b = call i32 @scale(i32 %a, i32 4)
  store i32 %b, ptr %out
  ret void
}

; CHECK-LABEL: @clamp(
; CHECK: %r = select i1 true, i32 %x, i32 8
define internal i32 @clamp(i32 %x) {
  %is_small = icmp ult i32 %x, 8
  %r = select i1 %is_small, i32 %x, i32 8
  ret i32 %r
}

; CHECK-LABEL: @small_set(
; CHECK: %sum = add i32 %a, %b
define ptx_kernel void @small_set(ptr %out) {
  %a = call i32 @clamp(i32 2)
  %b = call i32 @clamp(i32 3)
  %sum = add i32 %a, %b
  store i32 %sum, ptr %out
  ret void
}

define internal i32 @bottom(i32 %depth, i32 %kept) {
  %is_done = icmp eq i32 %depth, 0
  br i1 %is_done, label %done, label %more
more:
  %left = lshr i32 %depth, 1
  %inner = call i32 @bottom(i32 %left, i32 %kept)
  ret i32 %inner
done:
  ret i32 %kept
}

define internal i32 @height(i32 %depth) {
  %is_done = icmp eq i32 %depth, 0
  br i1 %is_done, label %done, label %more
more:
  %left = lshr i32 %depth, 1
  %inner = call i32 @height(i32 %left)
  %r = add i32 %inner, 1
  ret i32 %r
done:
  ret i32 0
}

; CHECK-LABEL: @recursion(
; CHECK: %sum = add i32 9, %grows
define ptx_kernel void @recursion(ptr %out, i32 %n) {
  %same = call i32 @bottom(i32 %n, i32 9)
  %grows = call i32 @height(i32 %n)
  %sum = add i32 %same, %grows
  store i32 %sum, ptr %out
  ret void
}

; CHECK-LABEL: @array_of_zeros(
; CHECK-NOT: memset
; CHECK: store float 0.000000e+00, ptr %out
define ptx_kernel void @array_of_zeros(ptr %out, i64 %n) {
  %a = alloca [8 x float]
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 32, i1 false)
  %i = and i64 %n, 7
  %at = getelementptr inbounds float, ptr %a, i64 %i
  %v = load float, ptr %at
  store float %v, ptr %out
  ret void
}

; CHECK-LABEL: @variables(
; CHECK: %sum = add i32 6, %by_host
define ptx_kernel void @variables(ptr %out) {
  %fixed = load i32, ptr getelementptr inbounds (i8, ptr @table, i64 4)
  %by_host = load i32, ptr @setting
  %sum = add i32 %fixed, %by_host
  store i32 %sum, ptr %out
  %nothing = load {}, ptr getelementptr inbounds (i8, ptr @table, i64 2)
  store {} %nothing, ptr %out
  ret void
}

define internal i1 @is_odd(i32 %x) {
  %bit = trunc i32 %x to i1
  ret i1 %bit
}

; CHECK-LABEL: @one_bit(
; CHECK: store i1 false, ptr %out
define ptx_kernel void @one_bit(ptr %out) {
  %bit = call i1 @is_odd(i32 2)
  store i1 %bit, ptr %out
  ret void
}

; A swap brings the bytes back to where they were.
; CHECK-LABEL: @copied_and_back(
; CHECK: store i32 7, ptr %out
define ptx_kernel void @copied_and_back(ptr %out) {
  %a = alloca i64
  %b = alloca i64
  store i32 7, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %b, i64 8, i1 false)
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

; Each round of copies would read from further on.
; CHECK-LABEL: @copied_in_a_circle(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @copied_in_a_circle(ptr %out, i64 %n) {
  %a = alloca [32 x i8], align 8
  %b = alloca [32 x i8], align 8
  %a.8 = getelementptr inbounds i8, ptr %a, i64 8
  %b.8 = getelementptr inbounds i8, ptr %b, i64 8
  %size = and i64 %n, 8
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a.8, i64 %size, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %b.8, i64 %size, i1 false)
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}
