; A subnormal half is a normal float, so it must not be flushed.
; CHECK: asm "cvt.f32.f16
define ptx_kernel void @k(ptr %out, i16 %h) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %wide = call float asm "cvt.f32.f16 $0, $1;", "=f,h"(i16 %h)
  store float %wide, ptr %out
  ret void
}
