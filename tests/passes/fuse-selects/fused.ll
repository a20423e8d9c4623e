; The second sum takes the first as its magnitude, and subtracts the opposite choice.
; REMARK: passed SelectsFused butterfly Turned 2 selects
; CHECK-LABEL: @butterfly(
; CHECK: %sign = select i1 %c, float -1.000000e+00, float 1.000000e+00
; CHECK: %[[FIRST:.*]] = call float @llvm.fma.f32(float %sign, float %x, float %y)
; CHECK: call float @llvm.fma.f32(float %sign, float %[[FIRST]], float %y)
; CHECK-NOT: select
define ptx_kernel void @butterfly(ptr %p, float %x, float %y, i32 %lane) {
  %c = trunc i32 %lane to i1
  %minus = fneg float %x
  %signed = select i1 %c, float %minus, float %x
  %first = fadd float %signed, %y
  %minus2 = fneg float %first
  %signed2 = select i1 %c, float %first, float %minus2
  %second = fsub float %y, %signed2
  store float %second, ptr %p
  ret void
}

; CHECK-LABEL: @one_hot(
; CHECK: %[[FROM:.*]] = select i1 %c, double -0.000000e+00, double %a
; CHECK: fsub contract double %[[FROM]], %product
; ASM-LABEL: .entry one_hot(
; ASM-NOT: mul.
; ASM: fma.rn.f64
define ptx_kernel void @one_hot(ptr %p, double %a, double %b, i32 %lane) {
  %c = trunc i32 %lane to i1
  %product = fmul contract double %b, %b
  %difference = fsub contract double %a, %product
  %minus = fneg double %product
  %r = select i1 %c, double %minus, double %difference
  store double %r, ptr %p
  ret void
}
