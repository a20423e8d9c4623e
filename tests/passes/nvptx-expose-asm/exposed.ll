; CHECK: fpext half %{{.*}} to float
; CHECK: asm sideeffect "cvt.f32.f16
; CHECK: asm "cvt.f32.bf16
; CHECK: asm "{  cvt.rn.f16.f32
; REMARK: passed AsmExposed k
; REMARK-NOT: AsmExposed
define ptx_kernel void @k(ptr %out, i16 %bits) {
  %h = and i16 %bits, 16383
  %plain = call float asm "{  cvt.f32.f16 $0, $1;}\0A", "=f,h"(i16 %h)
  %volatile = call float asm sideeffect "cvt.f32.f16 $0, $1;", "=f,h"(i16 %h)
  %other = call float asm "cvt.f32.bf16 $0, $1;", "=f,h"(i16 %h)
  %sum = fadd float %plain, %volatile
  %all = fadd float %sum, %other
  %narrow = call i16 asm "{  cvt.rn.f16.f32 $0, $1;}\0A", "=h,f"(float %all)
  store i16 %narrow, ptr %out
  ret void
}
