; LLVM's optimizer can break casts to parameter space, so none is left for it to see.
; PIPELINE: nvptx-lower-args,dce

; Reads stay generic, and codegen converts them.
; CHECK-LABEL: @read(
; CHECK: load i32, ptr %s
; ASM-LABEL: .entry read(
; ASM-NOT: .local
; ASM: ld.param.b32 {{.*}}[read_param_0]
define ptx_kernel void @read(ptr byval([4 x i32]) align 4 %s, ptr %out) {
  %p = addrspacecast ptr %s to ptr addrspace(101)
  %v = load i32, ptr addrspace(101) %p
  store i32 %v, ptr %out
  ret void
}

; A copy is made from the generic address.
; CHECK-LABEL: @written(
; CHECK: call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s.copy, ptr align 4 %s, i64 16,
define ptx_kernel void @written(ptr byval([4 x i32]) align 4 %s, ptr %out) {
  store i8 1, ptr %s
  %v = load i32, ptr %s
  store i32 %v, ptr %out
  ret void
}
