; One kernel for each thing that keeps an object on the stack.

%Row = type [8 x i32]

declare void @elsewhere(ptr)

define internal void @fill(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}

define internal i32 @lookup(ptr %out, i64 %n) noinline {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %out, i64 32, i1 false)
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

; Codegen keeps this one in registers.
; REMARK-NOT: in_registers
define ptx_kernel void @in_registers(i32 %x, ptr %out) {
  %tmp = alloca i32
  store i32 %x, ptr %tmp
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; REMARK: missed StackObject indexed %tmp ([8 x i32]) takes 32 bytes {{.*}} indexes it at run time.
; REMARK-SAME: whole stack is 32 bytes
define ptx_kernel void @indexed(i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %out, i64 32, i1 false)
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: missed StackObject passed {{.*}} its address is passed to the call to `fill`.
define ptx_kernel void @passed(ptr %out) {
  %tmp = alloca i32
  call void @fill(ptr %tmp)
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: missed StackObject escaped {{.*}} written through by the call to `elsewhere`.
define ptx_kernel void @escaped() {
  %tmp = alloca i32
  call void @elsewhere(ptr %tmp)
  ret void
}

; REMARK-NEXT: missed StackObject volatile_slot {{.*}} is volatile or atomic.
define ptx_kernel void @volatile_slot(i32 %x) {
  %tmp = alloca %Row
  store volatile i32 %x, ptr %tmp
  ret void
}

; A callee's object counts against the kernel.
; REMARK-NEXT: missed StackObject in_callee %tmp ([8 x i32], in `lookup`) takes 32 bytes
define ptx_kernel void @in_callee(i64 %n, ptr %out) {
  %v = call i32 @lookup(ptr %out, i64 %n)
  store i32 %v, ptr %out
  ret void
}
