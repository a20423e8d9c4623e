; CHECK-NOT: .values

; The callee writes the object through its other argument, and then reads it.
define ptx_kernel void @aliased(ptr %out, i32 %n) {
  %a = alloca [2 x i32], align 4
  store [2 x i32] [i32 5, i32 6], ptr %a
  call void @aliased.callee(ptr %a, ptr %a)
  ret void
}

define void @aliased.callee(ptr %p, ptr %q) noinline {
  store i32 9, ptr %q
  %v = load i32, ptr %p
  store i32 %v, ptr @seen
  ret void
}

; Or through an address that it finds in memory.
define ptx_kernel void @escaped(ptr %out, i32 %n) {
  %a = alloca [2 x i32], align 4
  store [2 x i32] [i32 5, i32 6], ptr %a
  %box = alloca ptr
  store volatile ptr %a, ptr %box
  call void @escaped.callee(ptr %a, ptr %box)
  ret void
}

define void @escaped.callee(ptr %p, ptr %q) noinline {
  %same = load ptr, ptr %q
  store i32 9, ptr %same
  %v = load i32, ptr %p
  store i32 %v, ptr @seen
  ret void
}

define ptx_kernel void @is_volatile(ptr %out, i32 %n) {
  %a = alloca [2 x i32], align 4
  store [2 x i32] [i32 5, i32 6], ptr %a
  call void @is_volatile.callee(ptr %a, ptr %out)
  ret void
}

define void @is_volatile.callee(ptr %p, ptr %q) noinline {
  %v = load volatile i32, ptr %p
  store i32 %v, ptr %q
  ret void
}

; The load never runs, and would lie outside the object.
define ptx_kernel void @outside(ptr %out, i32 %n) {
  %a = alloca [2 x i32], align 4
  store [2 x i32] [i32 5, i32 6], ptr %a
  call void @outside.callee(ptr %a, ptr %out)
  ret void
}

define void @outside.callee(ptr %p, ptr %q) noinline {
  %never = icmp eq ptr %q, null
  br i1 %never, label %read, label %done
read:
  %at = getelementptr i8, ptr %p, i64 8
  %v = load i32, ptr %at
  store i32 %v, ptr @seen
  br label %done
done:
  ret void
}

; The object would stay on the stack anyway.
define ptx_kernel void @indexed(ptr %out, i32 %n) {
  %a = alloca [2 x i32], align 4
  store [2 x i32] [i32 5, i32 6], ptr %a
  %i = and i32 %n, 1
  %at = getelementptr i32, ptr %a, i32 %i
  store i32 7, ptr %at
  call void @indexed.callee(ptr %a, ptr %out)
  ret void
}

define void @indexed.callee(ptr %p, ptr %q) noinline {
  %v = load i32, ptr %p
  store i32 %v, ptr %q
  ret void
}

@seen = global i32 0
