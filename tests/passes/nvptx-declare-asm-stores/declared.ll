; CHECK-LABEL: define float @add(ptr %sum)
; CHECK: call float asm sideeffect "atom.global.add.f32 $0, [$1], $2;", "=f,l,f,~{memory}"(ptr %sum, float 1.000000e+00){{$}}
; REMARK: passed AsmStoreDeclared add
define float @add(ptr readnone %sum) memory(none) nosync {
  %old = call float asm "atom.global.add.f32 $0, [$1], $2;", "=f,l,f"(ptr %sum, float 1.0) memory(none)
  ret float %old
}

; What was inferred from the asm goes too.
; CHECK-LABEL: define ptx_kernel void @caller(ptr noalias %sum)
; CHECK: call float @add(ptr %sum){{$}}
; CHECK-NOT: memory(
define ptx_kernel void @caller(ptr noalias readonly %sum) memory(none) {
  %old = call float @add(ptr readnone %sum) memory(none)
  ret void
}
