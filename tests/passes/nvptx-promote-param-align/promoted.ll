; A local function whose calls are all in sight gets its aggregates aligned to 16.

%Quad = type { float, float, float, float }

; A byval parameter, and with it the loads at constant offsets.
; CHECK-LABEL: define internal float @by_pointer(
; CHECK-SAME: byval(%Quad) align 16 alignstack(16) %q
; CHECK: %x = load float, ptr %q, align 16
; CHECK: %z = load float, ptr %z.at, align 8
; REMARK: passed ParamAlignPromoted by_pointer Aligned parameter 1 to 16 bytes.
; REMARK-NEXT: passed ParamAlignRaised by_pointer {{.*}} which is 16, in 2 more loads.
define internal float @by_pointer(ptr byval(%Quad) align 4 %q) {
  %x = load float, ptr %q, align 4
  %z.at = getelementptr inbounds i8, ptr %q, i64 8
  %z = load float, ptr %z.at, align 4
  %sum = fadd float %x, %z
  ret float %sum
}

; A first-class aggregate and an aggregate result, but not a scalar.
; CHECK-LABEL: define internal alignstack(16) %Quad @by_value(
; CHECK-SAME: %Quad alignstack(16) %q, float %x)
; REMARK-NEXT: passed ParamAlignPromoted by_value Aligned parameter 1, the result to 16 bytes.
define internal %Quad @by_value(%Quad %q, float %x) {
  %r = insertvalue %Quad %q, float %x, 0
  ret %Quad %r
}

; A source on the stack is aligned to match, and the calls are marked.
; CHECK-LABEL: @from_the_stack(
; CHECK: %slot = alloca %Quad, align 16
; CHECK: @by_pointer(ptr byval(%Quad) align 16 alignstack(16) %slot)
; CHECK: call alignstack(16) %Quad @by_value(%Quad alignstack(16) %q, float %x)
define ptx_kernel void @from_the_stack(ptr %out) {
  %slot = alloca %Quad, align 4
  %q = load %Quad, ptr %out, align 4
  store %Quad %q, ptr %slot, align 4
  %x = call float @by_pointer(ptr byval(%Quad) align 4 %slot)
  %r = call %Quad @by_value(%Quad %q, float %x)
  store %Quad %r, ptr %out, align 4
  ret void
}

; Codegen would read a marked call's source in wide pieces, which fault on this one.
; CHECK-LABEL: @from_unaligned_memory(
; CHECK: @by_pointer(ptr byval(%Quad) align 4 %source)
; ASM-LABEL: .entry from_unaligned_memory(
; ASM: .param .align 16 .b8 param0[16];
; ASM-NOT: ld.global.{{v[24]|b64}}
define ptx_kernel void @from_unaligned_memory(ptr %out) {
  %source = getelementptr inbounds i8, ptr %out, i64 4
  %x = call float @by_pointer(ptr byval(%Quad) align 4 %source)
  store float %x, ptr %out, align 4
  ret void
}

; No alignment of the slot helps a source that lies 4 bytes into it.
; CHECK-LABEL: @from_inside_a_slot(
; CHECK: %slot = alloca [5 x float], align 4
; CHECK: @by_pointer(ptr byval(%Quad) align 4 %source)
define ptx_kernel void @from_inside_a_slot(ptr %out) {
  %slot = alloca [5 x float], align 4
  store [5 x float] zeroinitializer, ptr %slot, align 4
  %source = getelementptr inbounds i8, ptr %slot, i64 4
  %x = call float @by_pointer(ptr byval(%Quad) align 4 %source)
  store float %x, ptr %out, align 4
  ret void
}
