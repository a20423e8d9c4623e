; The store reaches argument memory afterwards. If `argmem: read` stayed, %b would seem to keep its 1.
; CHECK-LABEL: @boxed(
; CHECK: call void @set.values(ptr %field){{$}}
; CHECK: define internal void @set.values(ptr {{.*}}) #[[GROUP:.*]] {
; CHECK: attributes #[[GROUP]] = { noinline }
define ptx_kernel void @boxed(ptr %out) {
  %box = alloca ptr
  %b = alloca i32
  store i32 1, ptr %b
  store ptr %b, ptr %box
  call void @set(ptr %box) memory(write, argmem: read)
  %v = load i32, ptr %b
  store i32 %v, ptr %out
  ret void
}

define void @set(ptr %p) noinline memory(readwrite, argmem: read) {
  %q = load ptr, ptr %p
  store i32 7, ptr %q
  ret void
}
