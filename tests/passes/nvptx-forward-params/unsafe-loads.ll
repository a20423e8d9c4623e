; Loads and uses that must keep the register.

; Inline asm needs the address.
; ASM-LABEL: .entry given_to_asm(
; ASM: mov.b64 %rd{{[0-9]+}}, given_to_asm_param_0;
; ASM: ld.u32 %r{{[0-9]+}}, [%rd{{[0-9]+}}];
; REMARK-NOT: ParamLoadsForwarded
; REMARK: analysis ParamAddressKept given_to_asm
define ptx_kernel void @given_to_asm(ptr readonly byval([4 x i32]) align 4 "nvvm.grid_constant" %s, ptr %out) {
  %v = call i32 asm "ld.u32 $0, [$1];", "=r,l"(ptr %s)
  store i32 %v, ptr %out
  ret void
}

; A load beyond the parameter may never run, but ptxas would refuse it by name.
; ASM-LABEL: .entry out_of_bounds(
; ASM: ld.param.b32 %r{{[0-9]+}}, [%rd{{[0-9]+}}+16];
; REMARK-NEXT: analysis ParamAddressKept out_of_bounds
define ptx_kernel void @out_of_bounds(ptr byval([4 x i32]) align 4 %s, ptr %out) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %never = icmp eq i32 %thread, 60000
  br i1 %never, label %read, label %done
read:
  %at = getelementptr i8, ptr %s, i64 16
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  br label %done
done:
  ret void
}

; The same goes for one at an offset that does not suit its width.
; ASM-LABEL: .entry misaligned(
; ASM: ld.param.v4.b32 {{.*}} [%rd{{[0-9]+}}+4];
; REMARK-NEXT: analysis ParamAddressKept misaligned
define ptx_kernel void @misaligned(ptr byval([8 x i32]) align 16 %s, ptr %out) {
  %never = icmp eq ptr %out, null
  br i1 %never, label %read, label %done
read:
  %at = getelementptr i8, ptr %s, i64 4
  %v = load <4 x i32>, ptr %at, align 16
  store <4 x i32> %v, ptr %out, align 16
  br label %done
done:
  ret void
}

; And for one that is wider than the parameter's alignment.
; ASM-LABEL: .entry under_aligned(
; ASM: ld.param.v4.b32 {{.*}} [%rd{{[0-9]+}}+16];
; REMARK-NEXT: analysis ParamAddressKept under_aligned
define ptx_kernel void @under_aligned(ptr byval([8 x i32]) align 4 %s, ptr %out) {
  %never = icmp eq ptr %out, null
  br i1 %never, label %read, label %done
read:
  %at = getelementptr i8, ptr %s, i64 16
  %v = load <4 x i32>, ptr %at, align 16
  store <4 x i32> %v, ptr %out, align 16
  br label %done
done:
  ret void
}
