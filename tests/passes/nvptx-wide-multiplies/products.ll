; The extension is in another block.
; ASM-LABEL: .entry shift(
; ASM: cvt.u32.u64 %low0, %rd
; ASM-NEXT: mul.wide.s32 %rd{{[0-9]+}}, %low0, 4;
; REMARK: passed MultipliesWidened shift
define ptx_kernel void @shift(ptr addrspace(1) %out, i32 %n, i32 %m, i64 %k) {
entry:
  %i = add i32 %n, %m
  %j = xor i32 %n, %m
  %a = sext i32 %i to i64
  %b = sext i32 %j to i64
  store volatile i64 %a, ptr addrspace(1) %out
  store volatile i64 %b, ptr addrspace(1) %out
  br label %then
then:
  %p = shl i64 %a, 2
  store volatile i64 %p, ptr addrspace(1) %out
  %c = load volatile i1, ptr addrspace(1) %out
  br i1 %c, label %then, label %done
done:
  ret void
}

; Both factors are extended.
; ASM-LABEL: .entry product(
; ASM: mul.wide.u32 %rd{{[0-9]+}}, %low0, %low1;
define ptx_kernel void @product(ptr addrspace(1) %out, i32 %n, i32 %m, i64 %k) {
entry:
  %i = add i32 %n, %m
  %j = xor i32 %n, %m
  %a = zext i32 %i to i64
  %b = zext i32 %j to i64
  store volatile i64 %a, ptr addrspace(1) %out
  store volatile i64 %b, ptr addrspace(1) %out
  br label %then
then:
  %p = mul i64 %a, %b
  store volatile i64 %p, ptr addrspace(1) %out
  %c = load volatile i1, ptr addrspace(1) %out
  br i1 %c, label %then, label %done
done:
  ret void
}

; No instruction takes one signed and one unsigned factor.
; ASM-LABEL: .entry mixed(
; ASM: mul.lo.s64
define ptx_kernel void @mixed(ptr addrspace(1) %out, i32 %n, i32 %m, i64 %k) {
entry:
  %i = add i32 %n, %m
  %j = xor i32 %n, %m
  %a = sext i32 %i to i64
  %b = zext i32 %j to i64
  store volatile i64 %a, ptr addrspace(1) %out
  store volatile i64 %b, ptr addrspace(1) %out
  br label %then
then:
  %p = mul i64 %a, %b
  store volatile i64 %p, ptr addrspace(1) %out
  %c = load volatile i1, ptr addrspace(1) %out
  br i1 %c, label %then, label %done
done:
  ret void
}

; 2^31 is no signed 32-bit number.
; ASM-LABEL: .entry too_large(
; ASM: shl.b64
define ptx_kernel void @too_large(ptr addrspace(1) %out, i32 %n, i32 %m, i64 %k) {
entry:
  %i = add i32 %n, %m
  %j = xor i32 %n, %m
  %a = sext i32 %i to i64
  %b = sext i32 %j to i64
  store volatile i64 %a, ptr addrspace(1) %out
  store volatile i64 %b, ptr addrspace(1) %out
  br label %then
then:
  %p = shl i64 %a, 31
  store volatile i64 %p, ptr addrspace(1) %out
  %c = load volatile i1, ptr addrspace(1) %out
  br i1 %c, label %then, label %done
done:
  ret void
}

; Nor is -12 an unsigned one.
; ASM-LABEL: .entry negative(
; ASM: mul.lo.s64
define ptx_kernel void @negative(ptr addrspace(1) %out, i32 %n, i32 %m, i64 %k) {
entry:
  %i = add i32 %n, %m
  %j = xor i32 %n, %m
  %a = zext i32 %i to i64
  %b = zext i32 %j to i64
  store volatile i64 %a, ptr addrspace(1) %out
  store volatile i64 %b, ptr addrspace(1) %out
  br label %then
then:
  %p = mul i64 %a, -12
  store volatile i64 %p, ptr addrspace(1) %out
  %c = load volatile i1, ptr addrspace(1) %out
  br i1 %c, label %then, label %done
done:
  ret void
}

; One factor has 64 bits.
; ASM-LABEL: .entry wide(
; ASM: mul.lo.s64
define ptx_kernel void @wide(ptr addrspace(1) %out, i32 %n, i32 %m, i64 %k) {
entry:
  %i = add i32 %n, %m
  %j = xor i32 %n, %m
  %a = sext i32 %i to i64
  %b = sext i32 %j to i64
  store volatile i64 %a, ptr addrspace(1) %out
  store volatile i64 %b, ptr addrspace(1) %out
  br label %then
then:
  %p = mul i64 %a, %k
  store volatile i64 %p, ptr addrspace(1) %out
  %c = load volatile i1, ptr addrspace(1) %out
  br i1 %c, label %then, label %done
done:
  ret void
}

; The counter's register is an extension only in the first round.
; ASM-LABEL: .entry rewritten(
; ASM-NOT: mul.wide
; ASM: ret;
define ptx_kernel void @rewritten(ptr addrspace(1) %out, i32 %n) {
entry:
  %first = sext i32 %n to i64
  br label %loop
loop:
  %i = phi i64 [ %first, %entry ], [ %next, %loop ]
  %p = shl i64 %i, 3
  store volatile i64 %p, ptr addrspace(1) %out
  %next = load volatile i64, ptr addrspace(1) %out
  %c = icmp eq i64 %next, 0
  br i1 %c, label %done, label %loop
done:
  ret void
}
