; Heap blocks that move to the stack.

@current = global ptr null

declare ptr @malloc(i64)
declare void @free(ptr)
declare ptr @calloc(i64, i64)
declare ptr @aligned_alloc(i64, i64)

define internal void @put(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  ret void
}

; CHECK-LABEL: @release(
; CHECK-NOT: @free
define internal void @release(ptr %p) {
  call void @free(ptr %p)
  ret void
}

; A `tail` call may not use its caller's stack.
; CHECK-LABEL: @from_malloc(
; CHECK: %p.stack = alloca [4 x i8], align 16
; CHECK-NOT: tail
; CHECK: call void @put(ptr %p.stack,
; REMARK: passed HeapToStack from_malloc The block from malloc is now 4 bytes of stack.
define ptx_kernel void @from_malloc(ptr %out, i32 %x) {
  %p = call ptr @malloc(i64 4)
  tail call void @put(ptr %p, i32 %x)
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  call void @release(ptr %p)
  ret void
}

; Each round starts from zeros, in the same slot.
; CHECK-LABEL: @from_calloc_in_a_loop(
; CHECK: alloca [8 x i8]
; CHECK: loop:
; CHECK: call void @llvm.memset.p0.i64(ptr %p.stack, i8 0, i64 8, i1 false)
; CHECK-NOT: @free
define ptx_kernel void @from_calloc_in_a_loop(ptr %out, i32 %x) {
entry:
  br label %loop
loop:
  %is_last = phi i1 [ false, %entry ], [ true, %loop ]
  %p = call ptr @calloc(i64 2, i64 4)
  %old = load i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  store i32 %new, ptr %out
  call void @free(ptr %p)
  br i1 %is_last, label %done, label %loop
done:
  ret void
}

; CHECK-LABEL: @aligned_and_never_freed(
; CHECK: alloca [64 x i8], align 64
define ptx_kernel void @aligned_and_never_freed(ptr %out, i32 %x) {
  %p = call ptr @aligned_alloc(i64 64, i64 64)
  store i32 %x, ptr %p
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; Its address escapes, but no other thread can come to see it in time.
; CHECK-LABEL: @surely_freed(
; CHECK: store ptr %p.stack, ptr @current
define ptx_kernel void @surely_freed(ptr %out, i32 %x) {
  %p = call ptr @malloc(i64 4)
  store ptr %p, ptr @current
  store i32 %x, ptr %p
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  store ptr null, ptr @current
  call void @free(ptr %p)
  ret void
}

; CHECK-LABEL: @scratch(
; CHECK: alloca [24 x i8]
define internal void @scratch(ptr %out, i32 %x, i64 %count) {
  %size = mul i64 %count, 4
  %p = call ptr @malloc(i64 %size)
  store i32 %x, ptr %p
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  call void @free(ptr %p)
  ret void
}

define ptx_kernel void @size_from_the_caller(ptr %out, i32 %x) {
  call void @scratch(ptr %out, i32 %x, i64 6)
  ret void
}

; CHECK-LABEL: @over_budget(
; CHECK: alloca [400 x i8]
; CHECK: %q = call ptr @malloc(i64 200)
; REMARK: missed HeapKept over_budget {{.*}} budget is 512 bytes.
define ptx_kernel void @over_budget(ptr %out, i32 %x) {
  %p = call ptr @malloc(i64 400)
  %q = call ptr @malloc(i64 200)
  store i32 %x, ptr %p
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}
