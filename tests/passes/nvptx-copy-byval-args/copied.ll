; Each by-value kernel parameter is copied, whether or not it needs to be.

%Pair = type { i32, i32 }

; The copy has the parameter's alignment, comes from parameter space, and replaces every use.
; CHECK-LABEL: @aligned(
; CHECK: %s.copy = alloca %Pair, align 16
; CHECK-NEXT: %s.param = addrspacecast ptr %s to ptr addrspace(101)
; CHECK-NEXT: @llvm.memcpy.p0.p101.i64(ptr align 16 %s.copy, ptr addrspace(101) align 16 %s.param, i64 8, i1 false)
; CHECK-NEXT: load i32, ptr %s.copy
; REMARK: passed ParamCopiedEarly aligned Copied parameter 1 (%s: %Pair, 8 bytes) to the stack.
define ptx_kernel void @aligned(ptr byval(%Pair) align 16 %s, ptr %out) {
  %v = load i32, ptr %s
  store i32 %v, ptr %out
  ret void
}

; With no `align`, each parameter has its type's. A plain pointer is not copied.
; CHECK-LABEL: @several(
; CHECK-DAG: %a.copy = alloca %Pair, align 4
; CHECK-DAG: %b.copy = alloca double, align 8
; CHECK: store i32 %x, ptr %out,
; REMARK-NEXT: passed ParamCopiedEarly several Copied parameter 1
; REMARK-NEXT: passed ParamCopiedEarly several Copied parameter 2
define ptx_kernel void @several(ptr byval(%Pair) %a, ptr byval(double) %b, ptr %out) {
  %x = load i32, ptr %a
  %y = load double, ptr %b
  store i32 %x, ptr %out
  %next = getelementptr inbounds i8, ptr %out, i64 8
  store double %y, ptr %next
  ret void
}
