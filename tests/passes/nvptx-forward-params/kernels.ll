; A kernel's parameter never changes, so every load at a constant offset can name it.

%Table = type { i32, [7 x i32] }

define internal i32 @first(ptr readonly captures(none) %p) noinline {
  %v = load i32, ptr %p
  ret i32 %v
}

; A load in a later block. The mov goes with its last use.
; ASM-LABEL: .entry later_block(
; ASM-NOT: mov.b64 {{.*}}later_block_param_0
; ASM: ld.param.b32 %r{{[0-9]+}}, [later_block_param_0+8];
; REMARK: passed ParamLoadsForwarded later_block later_block_param_0 is named directly in 1 load.
; REMARK-NOT: ParamAddressKept later_block
define ptx_kernel void @later_block(ptr byval(%Table) align 4 %t, i32 %n, ptr %out) {
  %c = icmp eq i32 %n, 0
  br i1 %c, label %read, label %done
read:
  %at = getelementptr inbounds i8, ptr %t, i64 8
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  br label %done
done:
  ret void
}

; A run-time index needs the register, but the constant load beside it does not.
; ASM-LABEL: .entry indexed(
; ASM: mov.b64 %rd{{[0-9]+}}, indexed_param_0;
; ASM: ld.param.b32 {{%rd?[0-9]+}}, [indexed_param_0+4];
; ASM: ld.param.b32 %r{{[0-9]+}}, [%rd{{[0-9]+}}
; REMARK: passed ParamLoadsForwarded indexed
; REMARK-NEXT: analysis ParamAddressKept indexed {{.*}} for `add.s64
define ptx_kernel void @indexed(ptr byval(%Table) align 4 %t, i32 %n, ptr %out) {
  %c = icmp eq i32 %n, 0
  br i1 %c, label %read, label %done
read:
  %at = getelementptr inbounds i8, ptr %t, i64 4
  %k = load i32, ptr %at
  %i = and i32 %k, 7
  %element = getelementptr inbounds i32, ptr %t, i32 %i
  %v = load i32, ptr %element
  store i32 %v, ptr %out
  br label %done
done:
  ret void
}

; The address reaches a call.
; ASM-LABEL: .entry lent(
; ASM: mov.b64 [[ADDRESS:%rd[0-9]+]], lent_param_0;
; ASM: cvta.param.u64 %rd{{[0-9]+}}, [[ADDRESS]];
; REMARK: analysis ParamAddressKept lent {{.*}} for `st.param
define ptx_kernel void @lent(ptr readonly byval(%Table) align 4 "nvvm.grid_constant" %t, ptr %out) {
  %v = call i32 @first(ptr %t)
  store i32 %v, ptr %out
  ret void
}

; A register with a second definition, in a loop, is not at a constant offset.
; ASM-LABEL: .entry walked(
; ASM: mov.b64 %rd{{[0-9]+}}, walked_param_0;
; ASM: ld{{(.param)?}}.b32 %r{{[0-9]+}}, [%rd{{[0-9]+}}
; REMARK-NOT: ParamLoadsForwarded walked
; REMARK: analysis ParamAddressKept walked
define ptx_kernel void @walked(ptr readonly byval(%Table) align 4 "nvvm.grid_constant" %t, ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %t, i64 %i
  %v = load i32, ptr %at
  store volatile i32 %v, ptr %out
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %done
done:
  ret void
}
