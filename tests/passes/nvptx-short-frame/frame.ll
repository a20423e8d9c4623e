; PIPELINE: nvptx-short-pointers,nvptx-short-frame
; UNVERIFIED: a new layout changes no function

@tile = internal addrspace(3) global i32 undef

; ASM-LABEL: .entry two
; ASM-DAG: mov.u32 {{.*}}, __local_depot0+0;
; ASM-DAG: mov.u32 {{.*}}, __local_depot0+16;
; REMARK: passed PointersShortened two Names the stack frame in 2 short pointers.
define ptx_kernel void @two(ptr %out, i32 %n) {
  %a = alloca [4 x i32], align 4
  %b = alloca [4 x i32], align 4
  %i = and i32 %n, 3
  %a.at = getelementptr inbounds i32, ptr %a, i32 %i
  %b.at = getelementptr inbounds i32, ptr %b, i32 %i
  store volatile i32 %n, ptr %a.at
  store volatile i32 1, ptr %b.at
  %v = load volatile i32, ptr %a.at
  store i32 %v, ptr %out
  ret void
}

; Another 64-bit value is cut as before.
; ASM-LABEL: .entry other
; ASM: cvt.u32.u64
define ptx_kernel void @other(ptr %out, i64 %n) {
  %a = alloca [4 x i32], align 4
  %square = mul i64 %n, %n
  %high = lshr i64 %square, 20
  %low = trunc i64 %high to i32
  %i = and i64 %n, 3
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  store volatile i32 %low, ptr %at
  ret void
}
