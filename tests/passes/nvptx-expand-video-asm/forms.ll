; CHECK-LABEL: @expanded(
; CHECK-NOT: asm
; CHECK: and i32 %{{.*}}, 2139062143
; CHECK: @llvm.nvvm.prmt
; CHECK-NOT: asm
; REMARK: passed VideoAsmExpanded expanded `vadd4.u32.u32.u32`
; REMARK: passed VideoAsmExpanded expanded `vmax2.u32.u32.u32`
define ptx_kernel void @expanded(ptr %out, i32 %a, i32 %b) {
  %sum = call i32 asm "vadd4.u32.u32.u32 $0,$1,$2,$3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
  %most = call i32 asm "vmax2.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %sum, i32 %b, i32 %a)
  store i32 %most, ptr %out
  ret void
}

; CHECK-LABEL: @kept(
; CHECK-COUNT-7: call i32 asm
; REMARK-NOT: kept
define ptx_kernel void @kept(ptr %out, i32 %a, i32 %b) {
  %native = call i32 asm "vabsdiff4.u32.u32.u32 $0,$1,$2,$3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
  %mixed = call i32 asm "vadd4.u32.s32.u32.sat $0,$1,$2,$3;", "=r,r,r,r"(i32 %native, i32 %b, i32 0)
  %masked = call i32 asm "vadd4.u32.u32.u32 $0.b10,$1,$2,$3;", "=r,r,r,r"(i32 %mixed, i32 %b, i32 %a)
  %swapped = call i32 asm "vsub2.u32.u32.u32 $0,$2,$1,$3;", "=r,r,r,r"(i32 %masked, i32 %b, i32 0)
  %summed = call i32 asm "vmin4.u32.u32.u32.add $0,$1,$2,$3;", "=r,r,r,r"(i32 %swapped, i32 %b, i32 %a)
  %volatile = call i32 asm sideeffect "vadd4.u32.u32.u32 $0,$1,$2,$3;", "=r,r,r,r"(i32 %summed, i32 %b, i32 0)
  %barrier = call i32 asm "vadd4.u32.u32.u32 $0,$1,$2,$3;", "=r,r,r,r,~{memory}"(i32 %volatile, i32 %b, i32 0)
  store i32 %barrier, ptr %out
  ret void
}
