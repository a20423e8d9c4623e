declare void @free(ptr)

; CHECK-LABEL: @freed(
; CHECK-NOT: invariant.load
; REMARK: missed LoadNotInvariant freed {{.*}}`free`
define ptx_kernel void @freed(ptr noalias %old, ptr noalias %out) {
  %v = load i32, ptr %old
  call void @free(ptr %old)
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @asm_atomic(
; CHECK-NOT: invariant.load
; REMARK: analysis LoadNotInvariant asm_atomic {{.*}}inline asm
define ptx_kernel void @asm_atomic(ptr %sum, ptr noalias %out) {
  %address = ptrtoint ptr %sum to i64
  %old = call i32 asm "atom.add.u32 $0, [$1], 1;", "=r,l"(i64 %address) memory(none)
  %v = load i32, ptr %sum
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @asm_arithmetic(
; CHECK: %v = load {{.*}} !invariant.load
define ptx_kernel void @asm_arithmetic(ptr %in, ptr noalias %out) {
  %v = load i32, ptr %in
  %bits = call i32 asm sideeffect "popc.b32 $0, $1;", "=r,r"(i32 %v)
  store i32 %bits, ptr %out
  ret void
}
