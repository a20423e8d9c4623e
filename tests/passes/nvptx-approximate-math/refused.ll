; ARCH: sm_70
; CHECK-NOT: approx.
define internal float @__nv_tanhf(float %x) {
  ret float %x
}

define internal float @__nv_powf(float %x, float %y) {
  ret float %x
}

define internal double @__nv_expf(double %x) {
  ret double %x
}

define internal float @__nv_sinf(float %x) {
  ret float %x
}

; CHECK-LABEL: @k(
; CHECK: @__nv_tanhf(
; CHECK-NEXT: @__nv_powf(
; CHECK-NEXT: @__nv_expf(
; CHECK-NEXT: @__nv_sinf(
define ptx_kernel void @k(ptr %out, float %x, double %wide) {
  %processor_lacks_it = call fast float @__nv_tanhf(float %x)
  %base_may_be_negative = call afn float @__nv_powf(float %x, float %x)
  %other_type = call fast double @__nv_expf(double %wide)
  %no_afn = call nnan ninf nsz arcp contract reassoc float @__nv_sinf(float %x)
  ret void
}
