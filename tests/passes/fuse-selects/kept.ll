; REMARK-NOT: SelectsFused
; CHECK-NOT: fma
; CHECK-NOT: -0.0

; One use does not pay for the sign, and a minuend is no addend.
define ptx_kernel void @alone(ptr %p, float %x, float %y, i1 %c) {
  %minus = fneg float %x
  %signed = select i1 %c, float %minus, float %x
  %sum = fadd float %signed, %y
  %again = select i1 %c, float %minus, float %x
  %difference = fsub float %again, %sum
  store float %difference, ptr %p
  ret void
}

define ptx_kernel void @other_way_round(ptr %p, float %a, float %b, i1 %c) {
  %product = fmul contract float %b, %b
  %difference = fsub contract float %product, %a
  %minus = fneg float %product
  %r = select i1 %c, float %minus, float %difference
  store float %r, ptr %p
  ret void
}

; A subnormal product outlives its negation here, but not a subtraction.
define ptx_kernel void @flushes_inputs(ptr %p, double %a, double %b, i1 %c) "denormal-fp-math"="ieee,preserve-sign" {
  %product = fmul double %b, %b
  %difference = fsub double %a, %product
  %minus = fneg double %product
  %r = select i1 %c, double %minus, double %difference
  store double %r, ptr %p
  ret void
}
