@tile = internal addrspace(3) global i32 undef, align 4

; CHECK-LABEL: @restrict_output(
; CHECK: %v = load {{.*}} !invariant.load
; REMARK: passed LoadsInvariant restrict_output Marked 1 load
; ASM-LABEL: .entry restrict_output(
; ASM: ld.global.nc
define ptx_kernel void @restrict_output(ptr %in, ptr noalias %out) {
  %v = load i32, ptr %in
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @through_a_table_and_a_barrier(
; CHECK: %row = load {{.*}} !invariant.load
; CHECK: %v = load {{.*}} !invariant.load
; CHECK: %w = load i32, ptr addrspace(3) @tile, align 4{{$}}
define ptx_kernel void @through_a_table_and_a_barrier(ptr %table, ptr noalias %out) {
  %row = load ptr, ptr %table
  %v = load i32, ptr %row
  store i32 %v, ptr addrspace(3) @tile
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %w = load i32, ptr addrspace(3) @tile
  store i32 %w, ptr %out
  ret void
}

; CHECK-LABEL: @get(
; CHECK: %v = load {{.*}} !invariant.load
define internal i32 @get(ptr %from) {
  %v = load i32, ptr %from
  ret i32 %v
}

define ptx_kernel void @calls_get(ptr %in, ptr noalias %out) {
  %v = call i32 @get(ptr %in)
  store i32 %v, ptr %out
  ret void
}
