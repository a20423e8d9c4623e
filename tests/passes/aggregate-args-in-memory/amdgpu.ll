; On AMDGPU the argument becomes `byref`, at the same place in the argument segment.
; ARCH: gfx942

%Pair = type { [8 x i32], i64 }

; CHECK-LABEL: @indexed(i8 %tag, ptr addrspace(4) byref({{.*}}) align 8 %s, i32 %n,
; CHECK: @llvm.memcpy.p5.p4.{{.*}} %s, i64 40,
; ASM-LABEL: amdhsa.kernels:
; ASM: .offset: 8
; ASM-NEXT: .size: 40
; ASM-NEXT: .value_kind: by_value
; ASM: .offset: 48
; REMARK: passed AggregateInMemory indexed
define amdgpu_kernel void @indexed(i8 %tag, %Pair %s, i32 %n, ptr addrspace(1) %out) {
  %tmp = alloca %Pair, addrspace(5)
  store %Pair %s, ptr addrspace(5) %tmp
  %i = and i32 %n, 7
  %at = getelementptr inbounds i32, ptr addrspace(5) %tmp, i32 %i
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}
