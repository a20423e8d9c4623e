; One quotient is the next dividend, and the last is a divisor.
; REMARK: passed ReciprocalUsed digits A reciprocal, computed once, serves 4 divisions.
; CHECK-LABEL: @digits(
; CHECK-COUNT-2: rcp.approx
; CHECK-NOT: {{rcp|div i64}}
; CHECK: ret void
define ptx_kernel void @digits(ptr %out, i64 %d, i32 %n) {
  %x = load i64, ptr %out
  %a = udiv i64 %x, %d
  %b = udiv i64 %a, %d
  %c = udiv i64 %b, %d
  %e = udiv i64 %c, %d
  %narrow = zext i32 %n to i64
  %f = urem i64 %narrow, %e
  store i64 %f, ptr %out
  ret void
}

; CHECK-LABEL: @small(
; CHECK: fptosi
; CHECK-NOT: {{mulhi|select}}
; CHECK: ret void
define ptx_kernel void @small(ptr %out, i32 %d) {
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %q = sdiv i32 %tid, %d
  %slot = getelementptr i32, ptr %out, i32 %tid
  store i32 %q, ptr %slot
  ret void
}

; REMARK-NOT: left_to_codegen
; CHECK-LABEL: @left_to_codegen(
; CHECK: %lone = sdiv i64
; CHECK-NEXT: %constant = udiv i32
; CHECK-NEXT: %vector = udiv <2 x i32>
; CHECK-NEXT: %huge = udiv i128
define ptx_kernel void @left_to_codegen(i64 %a, i64 %b, i32 %n, <2 x i32> %v, i128 %w) {
  %lone = sdiv i64 %a, %b
  %constant = udiv i32 %n, 7
  %vector = udiv <2 x i32> %v, %v
  %huge = udiv i128 %w, %w
  ret void
}

; The reciprocal stands in front of the first fork, since later divisions use it.
; CHECK-LABEL: @signed(
; CHECK: rcp.approx
; CHECK: br i1 {{.*}}, label %divide.short, label %divide.long
; CHECK: divide.short:
; CHECK: mulhi.ui
; CHECK: divide.long:
; CHECK: mulhi.ull
; CHECK-NOT: {{rcp|div i64|rem i64}}
; CHECK: ret i64
define i64 @signed(i64 %x, i64 %d) {
  %a = sdiv i64 %x, %d
  %negative = sub i64 %a, 1000
  %b = srem i64 %negative, %d
  %great = shl i64 %x, 40
  %c = sdiv i64 %great, %d
  %sum = add i64 %b, %c
  %e = sdiv i64 %sum, %d
  %all = xor i64 %e, %sum
  ret i64 %all
}
