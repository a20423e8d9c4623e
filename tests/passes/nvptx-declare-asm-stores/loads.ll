; PIPELINE: nvptx-declare-asm-stores,dse
; clang's own `__ldcg` is such asm. The store that it reads must stay.
; CHECK-LABEL: @k(
; CHECK: store i32 1, ptr %p
; CHECK-NEXT: call i32 asm "ld.global.cg.s32
; REMARK: passed AsmStoreDeclared k {{.*}} reading memory
define ptx_kernel void @k(ptr %p) {
  store i32 1, ptr %p
  %v = call i32 asm "ld.global.cg.s32 $0, [$1];", "=r,l"(ptr %p) nounwind memory(none)
  %next = add i32 %v, 1
  store i32 %next, ptr %p
  ret void
}
