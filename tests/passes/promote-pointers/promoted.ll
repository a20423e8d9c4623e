; Where a pointer may come from, and still be proved.

@tile = internal addrspace(3) global [8 x i32] undef, align 4
@functor = addrspace(4) externally_initialized global [4 x i64] zeroinitializer, align 8

; CHECK-LABEL: @chain(
; CHECK: %cell = load ptr, ptr addrspace(1) %row.global
; CHECK: atomicrmw fadd ptr addrspace(1) %cell.global
; REMARK: passed PointersPromoted chain Made generic accesses specific: 2 global.
; ASM-LABEL: .entry chain(
; ASM: {{atom|red}}{{.*}}.global.add.f32
define ptx_kernel void @chain(ptr %table) {
  %row = load ptr, ptr %table
  %cell = load ptr, ptr %row
  %old = atomicrmw fadd ptr %cell, float 1.0 monotonic
  ret void
}

; CHECK-LABEL: @from_constant_memory(
; CHECK: store i32 1, ptr addrspace(1) %data.global
define ptx_kernel void @from_constant_memory() {
  %data = load ptr, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @functor, i64 8)
  store i32 1, ptr %data
  ret void
}

; CHECK-LABEL: @strided(
; CHECK: store i32 1, ptr addrspace(1) %at.global
define ptx_kernel void @strided(ptr %data, i64 %i) {
  %base = ptrtoint ptr %data to i64
  %offset = and i64 %i, 12
  %sum = add i64 %base, %offset
  %at = inttoptr i64 %sum to ptr
  store i32 1, ptr %at
  ret void
}

; CHECK-LABEL: @member(
; CHECK: store i32 1, ptr addrspace(1) %data.global
define ptx_kernel void @member({ ptr, i64 } %slice) {
  %data = extractvalue { ptr, i64 } %slice, 0
  store i32 1, ptr %data
  ret void
}

; The words of a stack object are told apart.
; CHECK-LABEL: @through_the_stack(
; CHECK: store i32 1, ptr addrspace(3) %near.shared
; CHECK: store i32 2, ptr addrspace(1) %far.global
define ptx_kernel void @through_the_stack(ptr %out) {
  %pair = alloca [2 x ptr]
  %second = getelementptr i8, ptr %pair, i64 8
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %pair
  store ptr %out, ptr %second
  %near = load ptr, ptr %pair
  %far = load ptr, ptr %second
  store i32 1, ptr %near
  store i32 2, ptr %far
  ret void
}

; CHECK-LABEL: @loaded_before_a_leak(
; CHECK: store i32 1, ptr addrspace(1) %row.global
define ptx_kernel void @loaded_before_a_leak(ptr %table, ptr %log) {
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %log
  ret void
}

; Both ends are rewritten, though codegen knows the space of one.
; CHECK-LABEL: @move(
; CHECK: @llvm.memmove.p1.p1.i64(ptr addrspace(1) %out.global, ptr addrspace(1) %row.global,
define ptx_kernel void @move(ptr %table, ptr %out, i64 %n) {
  %row = load ptr, ptr %table
  %size = and i64 %n, 15
  call void @llvm.memmove.p0.p0.i64(ptr %out, ptr %row, i64 %size, i1 false)
  ret void
}

; CHECK-LABEL: @left_to_codegen(
; CHECK: store i32 1, ptr %out
define ptx_kernel void @left_to_codegen(ptr %out) {
  store i32 1, ptr %out
  ret void
}
