; CHECK-LABEL: define ptx_kernel void @k(ptr readonly %in, ptr %out)
; CHECK: asm "ld.global.nc.u32 $0, [$1];", "=r,l"
; CHECK-NEXT: asm "bfe.u32 $0, $1, 4, 8;", "=r,r"
; CHECK-NEXT: asm sideeffect "st.global.u32 [$0], $1;", "l,r"
; REMARK-NOT: AsmStoreDeclared
define ptx_kernel void @k(ptr readonly %in, ptr %out) {
  %v = call i32 asm "ld.global.nc.u32 $0, [$1];", "=r,l"(ptr %in) memory(none)
  %field = call i32 asm "bfe.u32 $0, $1, 4, 8;", "=r,r"(i32 %v) memory(none)
  call void asm sideeffect "st.global.u32 [$0], $1;", "l,r"(ptr %out, i32 %field)
  ret void
}
