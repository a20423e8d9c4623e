; In a device function the moved address is that of a local copy, which may be written.

%Table = type { i32, [7 x i32] }

; Nothing but loads uses the address.
; ASM-LABEL: ) only_read(
; ASM-NOT: mov.b64 {{.*}}only_read_param_0
; ASM: ld.param.b32 %r{{[0-9]+}}, [only_read_param_0+8];
; REMARK: passed ParamLoadsForwarded only_read
define i32 @only_read(ptr byval(%Table) align 4 %t, i32 %n) noinline {
  %c = icmp eq i32 %n, 0
  br i1 %c, label %read, label %done
read:
  %at = getelementptr inbounds i8, ptr %t, i64 8
  %v = load i32, ptr %at
  ret i32 %v
done:
  ret i32 0
}

; The load must see the store, so it keeps the register.
; ASM-LABEL: ) written(
; ASM: mov.b64 %rd{{[0-9]+}}, written_param_0;
; ASM: st.local.b32
; ASM-NOT: [written_param_0
; ASM: ld.local.b32
; REMARK-NOT: ParamLoadsForwarded written
; REMARK: missed ParamAddressKept written
define i32 @written(ptr byval(%Table) align 4 %t, i32 %n) noinline {
  %i = and i32 %n, 7
  %element = getelementptr inbounds i32, ptr %t, i32 %i
  store i32 1, ptr %element
  %at = getelementptr inbounds i8, ptr %t, i64 8
  %v = load i32, ptr %at
  ret i32 %v
}

; The parameters of a call are not the caller's own.
; ASM-LABEL: .entry caller(
; ASM: st.param.b32 [param0
; REMARK-NOT: caller
define ptx_kernel void @caller(i32 %n, ptr %out) {
  %a = call i32 @only_read(ptr byval(%Table) align 4 %out, i32 %n)
  %b = call i32 @written(ptr byval(%Table) align 4 %out, i32 %n)
  %sum = add i32 %a, %b
  store i32 %sum, ptr %out
  ret void
}
