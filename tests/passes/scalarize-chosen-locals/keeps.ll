; These locals need their addresses, or too many registers.
; REMARK-NOT: passed

; CHECK-LABEL: @escapes(
; CHECK: store i32 %n, ptr %p
define ptx_kernel void @escapes(ptr %out, i32 %n) {
  %a = alloca i32
  %b = alloca i32
  %odd = trunc i32 %n to i1
  %p = select i1 %odd, ptr %a, ptr %b
  store i32 %n, ptr %p
  store ptr %p, ptr %out
  ret void
}

; CHECK-LABEL: @large(
; CHECK: store i32 %n, ptr %p
define ptx_kernel void @large(ptr %out, i32 %n) {
  %a = alloca [20 x i32]
  %b = alloca [20 x i32]
  %odd = trunc i32 %n to i1
  %p = select i1 %odd, ptr %a, ptr %b
  store i32 %n, ptr %p
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %a, i64 80, i1 false)
  ret void
}

; CHECK-LABEL: @is_volatile(
; CHECK: store volatile i32 %n, ptr %p
define ptx_kernel void @is_volatile(ptr %out, i32 %n) {
  %a = alloca i32
  %b = alloca i32
  %odd = trunc i32 %n to i1
  %p = select i1 %odd, ptr %a, ptr %b
  store volatile i32 %n, ptr %p
  store i32 0, ptr %out
  ret void
}

; CHECK-LABEL: @compared(
; CHECK: store i32 %n, ptr %p
define ptx_kernel void @compared(ptr %out, i32 %n) {
  %a = alloca i32
  %b = alloca i32
  %odd = trunc i32 %n to i1
  %p = select i1 %odd, ptr %a, ptr %b
  store i32 %n, ptr %p
  %same = icmp eq ptr %p, %a
  store i1 %same, ptr %out
  ret void
}
