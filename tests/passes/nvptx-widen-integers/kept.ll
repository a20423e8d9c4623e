; REMARK-NOT: IntegersWidened
; CHECK-NOT: i32

; The bits of a half float live in a 16-bit register anyway.
define ptx_kernel void @negated_half(ptr %p, half %x) {
  %bits = bitcast half %x to i16
  %flipped = xor i16 %bits, -32768
  store i16 %flipped, ptr %p
  ret void
}

define ptx_kernel void @packed(ptr %p, <2 x i16> %x) {
  %sum = add <2 x i16> %x, %x
  store <2 x i16> %sum, ptr %p
  ret void
}

define ptx_kernel void @moved(ptr %p, i8 %x) {
  store i8 %x, ptr %p
  ret void
}

define ptx_kernel void @frozen(ptr %p, i8 %x) noinline optnone {
  %y = add i8 %x, 1
  store i8 %y, ptr %p
  ret void
}
