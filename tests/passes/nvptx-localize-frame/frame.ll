; A phi of addresses keeps both objects on the stack.
; ASM-NOT: [%SP+
; ASM: st.local.b32 [%SPL
; ASM: ld.local.b32 {{.*}} [%SPL
; REMARK: passed PointersPromoted k {{.*}} stack frame
define ptx_kernel void @k(ptr %out, i1 %c) {
entry:
  %a = alloca i32
  %b = alloca i32
  store i32 1, ptr %a
  store i32 2, ptr %b
  br i1 %c, label %left, label %join
left:
  store i32 0, ptr %out
  br label %join
join:
  %p = phi ptr [ %a, %left ], [ %b, %entry ]
  store i32 3, ptr %p
  %x = load i32, ptr %a
  store i32 %x, ptr %out
  ret void
}

; A callee needs the generic address.
; REMARK-NOT: lent {{.*}} stack frame
; ASM-LABEL: .entry lent(
; ASM: cvta.local
; ASM: add.u64 {{.*}}, %SP, 0
define ptx_kernel void @lent(ptr %out) {
  %a = alloca i32
  call void @use(ptr %a)
  ret void
}
declare void @use(ptr)
