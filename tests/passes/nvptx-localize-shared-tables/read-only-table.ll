; Each reader builds the table, and the table goes.

; CHECK-NOT: @table =
; ASM-NOT: table
@a = internal addrspace(3) global [4 x i32] undef, align 4
@b = internal addrspace(3) global [4 x i32] undef, align 4
@table = private constant [2 x ptr] [ptr addrspacecast (ptr addrspace(3) @a to ptr), ptr addrspacecast (ptr addrspace(3) @b to ptr)], align 8

; CHECK-LABEL: @by_index(
; CHECK: alloca [2 x ptr]
; CHECK: store ptr addrspacecast (ptr addrspace(3) @a to ptr)
; CHECK: store ptr addrspacecast (ptr addrspace(3) @b to ptr)
; REMARK: passed TableLocalized by_index
define ptx_kernel void @by_index(ptr %out, i64 %n) {
  store i32 1, ptr addrspace(3) @a
  store i32 2, ptr addrspace(3) @b
  %i = and i64 %n, 1
  %at = getelementptr inbounds [2 x ptr], ptr @table, i64 0, i64 %i
  %p = load ptr, ptr %at
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @by_copy(
; CHECK: alloca [2 x ptr]
; CHECK-NOT: @table
; REMARK: passed TableLocalized by_copy
define ptx_kernel void @by_copy(ptr %out) {
  %last = alloca ptr
  store i32 2, ptr addrspace(3) @b
  call void @llvm.memcpy.p0.p0.i64(ptr %last, ptr getelementptr (i8, ptr @table, i64 8), i64 8, i1 false)
  %p = load ptr, ptr %last
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; The copy is written, and is on the stack, so what a read promised of the table no longer holds.
; CHECK-LABEL: @promises(
; CHECK: %p = load ptr
; CHECK-NOT: !invariant.load
; CHECK-NOT: tail
; CHECK: call void @llvm.memcpy
define ptx_kernel void @promises(ptr %out) {
  store i32 1, ptr addrspace(3) @a
  %p = load ptr, ptr @table, !invariant.load !{}
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  tail call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr @table, i64 0, i1 false)
  ret void
}
