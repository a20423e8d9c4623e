; Codegen aborts on a comparison of addresses in a parameter, so their offsets are compared.

%Pair = type { i32, i32 }

; Offsets are signed, since a pointer may step before its object.
; CHECK-LABEL: @within(
; CHECK-NOT: {{alloca|grid_constant}}
; CHECK: mul i64 %i, 4
; CHECK: icmp slt i64 %{{.*}}, 4
; ASM-LABEL: .entry within(
; ASM-NOT: .local
; REMARK: passed ParamReadInPlace within
define ptx_kernel void @within(ptr byval(%Pair) align 4 %s, i64 %n, ptr %out) {
  %i = and i64 %n, 1
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %second = getelementptr inbounds i8, ptr %s, i64 4
  %is_below = icmp ult ptr %at, %second
  %v = load i32, ptr %at
  %result = select i1 %is_below, i32 %v, i32 0
  store i32 %result, ptr %out
  ret void
}

; No parameter lies at null.
; CHECK-LABEL: @with_null(
; CHECK: select i1 false, i1 true,
; ASM-LABEL: .entry with_null(
define ptx_kernel void @with_null(ptr byval(%Pair) align 4 %s, ptr %out) {
  %is_null = icmp eq ptr %s, null
  %is_not_null = icmp ne ptr %s, null
  %both = select i1 %is_null, i1 %is_not_null, i1 false
  store i1 %both, ptr %out
  ret void
}
