; Each result is cut to a few digits, so that the simulator can confirm its formula.
define internal void @keep(ptr %out, i32 %place, float %y) {
  %scaled = call float @llvm.fma.f32(float %y, float 64.0, float 0.4375)
  %digits = fptosi float %scaled to i32
  %slot = getelementptr i32, ptr %out, i32 %place
  store i32 %digits, ptr %slot
  ret void
}

; REMARK: passed MathApproximated intrinsics `tanf` uses the hardware's approximation
; CHECK-LABEL: @intrinsics(
; CHECK-NOT: afn
; CHECK-NOT: ftz
; CHECK: ret void
define ptx_kernel void @intrinsics(ptr %out, i32 %n) {
  %low = and i32 %n, 1
  %count = add i32 %low, 1
  %x = uitofp i32 %count to float
  %tan = call afn float @llvm.tan.f32(float %x)
  call void @keep(ptr %out, i32 0, float %tan)
  %exp = call afn float @llvm.exp.f32(float %x)
  call void @keep(ptr %out, i32 1, float %exp)
  %exp10 = call afn float @llvm.exp10.f32(float %x)
  call void @keep(ptr %out, i32 2, float %exp10)
  %log = call afn float @llvm.log.f32(float %x)
  call void @keep(ptr %out, i32 3, float %log)
  %log2 = call afn float @llvm.log2.f32(float %x)
  call void @keep(ptr %out, i32 4, float %log2)
  %log10 = call afn float @llvm.log10.f32(float %x)
  call void @keep(ptr %out, i32 5, float %log10)
  %pow = call afn nnan float @llvm.pow.f32(float 3.0, float %x)
  call void @keep(ptr %out, i32 6, float %pow)
  ret void
}

define internal float @__nv_tanhf(float %x) {
  %y = call afn float @llvm.tanh.f32(float %x)
  ret float %y
}

define internal float @__nv_sqrtf(float %x) {
  %y = call float @llvm.sqrt.f32(float %x)
  ret float %y
}

; CHECK-LABEL: @flushing(
; CHECK: call afn float @llvm.tanh.f32(
; CHECK: call float @llvm.nvvm.sqrt.approx.ftz.f(
; ASM: tanh.approx.f32
define ptx_kernel void @flushing(ptr %out, float %x) "denormal-fp-math-f32"="preserve-sign" {
  %tanh = call fast float @__nv_tanhf(float %x)
  %sqrt = call fast float @__nv_sqrtf(float %tanh)
  store float %sqrt, ptr %out
  ret void
}
