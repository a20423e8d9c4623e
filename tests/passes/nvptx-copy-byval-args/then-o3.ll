; The point of the early copy: O3 can take it apart.
; PIPELINE: nvptx-copy-byval-args,default<O3>

; One field is written, and no stack is left.
; CHECK-LABEL: @field_written(
; CHECK-NOT: alloca
; ASM-LABEL: .entry field_written(
; ASM-NOT: .local
define ptx_kernel void @field_written(ptr byval([2 x i32]) align 4 %s, i32 %n, ptr %out) {
  store i32 %n, ptr %s
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %out, ptr align 4 %s, i64 8, i1 false)
  ret void
}
