; Which writes a load may see: by field, by offset, and in any thread.

@flag = internal addrspace(3) global [2 x i32] undef

declare void @unknown(ptr)

define internal void @put(ptr %p, i32 %v) {
  store i32 %v, ptr %p
  ret void
}

; CHECK-LABEL: @fields_apart(
; CHECK: store i32 7, ptr %out
define ptx_kernel void @fields_apart(ptr %out, i32 %x) {
  %s = alloca [2 x i32]
  %second = getelementptr inbounds i32, ptr %s, i64 1
  store i32 7, ptr %s
  call void @put(ptr %second, i32 %x)
  %v = load i32, ptr %s
  store i32 %v, ptr %out
  ret void
}

; An unknown index reaches one field of every element, and not the other.
; CHECK-LABEL: @unknown_offset(
; CHECK: store i32 %key, ptr %out
; CHECK: store i32 2, ptr %next
define ptx_kernel void @unknown_offset(ptr %out, i64 %n) {
  %a = alloca [2 x {i32, i32}]
  %value.at = getelementptr inbounds i32, ptr %a, i64 1
  store i32 1, ptr %a
  store i32 2, ptr %value.at
  %i = and i64 %n, 1
  %any = getelementptr inbounds {i32, i32}, ptr %a, i64 %i
  store i32 9, ptr %any
  %key = load i32, ptr %a
  %value = load i32, ptr %value.at
  store i32 %key, ptr %out
  %next = getelementptr inbounds i32, ptr %out, i64 1
  store i32 %value, ptr %next
  ret void
}

; CHECK-LABEL: @part_of_a_write(
; CHECK: store i16 3, ptr %out
define ptx_kernel void @part_of_a_write(ptr %out) {
  %a = alloca i32
  store i32 196609, ptr %a
  %high = getelementptr inbounds i8, ptr %a, i64 2
  %v = load i16, ptr %high
  store i16 %v, ptr %out
  ret void
}

; CHECK-LABEL: @partly_overwritten(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @partly_overwritten(ptr %out) {
  %a = alloca i32
  store i32 1, ptr %a
  %high = getelementptr inbounds i8, ptr %a, i64 2
  store i16 1, ptr %high
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

; Each write alone would give 1.
; CHECK-LABEL: @shifted_write(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @shifted_write(ptr %out) {
  %a = alloca i64
  store i32 1, ptr %a
  %high = getelementptr inbounds i8, ptr %a, i64 2
  store i32 1, ptr %high, align 2
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @escaped(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @escaped(ptr %out) {
  %a = alloca i32
  store i32 1, ptr %a
  call void @unknown(ptr %a)
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @other_thread(
; CHECK: %sum = add i32 %varies, 5
define ptx_kernel void @other_thread(ptr %out) {
entry:
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %second = getelementptr inbounds i32, ptr addrspace(3) @flag, i64 1
  %is_first = icmp eq i32 %id, 0
  br i1 %is_first, label %start, label %started
start:
  store i32 0, ptr addrspace(3) @flag
  store i32 5, ptr addrspace(3) %second
  br label %started
started:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %is_second = icmp eq i32 %id, 1
  br i1 %is_second, label %raise, label %read
raise:
  store i32 1, ptr addrspace(3) @flag
  br label %read
read:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %varies = load i32, ptr addrspace(3) @flag
  %fixed = load i32, ptr addrspace(3) %second
  %sum = add i32 %varies, %fixed
  %mine = getelementptr inbounds i32, ptr %out, i32 %id
  store i32 %sum, ptr %mine
  ret void
}

define internal void @fill(ptr %p, i32 %count) {
  store i32 4, ptr %p
  %left = sub i32 %count, 1
  %is_done = icmp eq i32 %left, 0
  br i1 %is_done, label %done, label %more
more:
  %next = getelementptr inbounds i32, ptr %p, i64 1
  call void @fill(ptr %next, i32 %left)
  br label %done
done:
  ret void
}

; A recursion that moves forward reaches all that follows, and nothing before.
; CHECK-LABEL: @recursion(
; CHECK: %sum = add i32 1, %behind
define ptx_kernel void @recursion(ptr %out) {
  %a = alloca [6 x i32]
  %from = getelementptr inbounds i32, ptr %a, i64 1
  %last = getelementptr inbounds i32, ptr %a, i64 5
  store i32 1, ptr %a
  store i32 1, ptr %last
  call void @fill(ptr %from, i32 5)
  %before = load i32, ptr %a
  %behind = load i32, ptr %last
  %sum = add i32 %before, %behind
  store i32 %sum, ptr %out
  ret void
}
