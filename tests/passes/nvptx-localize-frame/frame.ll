; A phi of addresses keeps both objects on the stack. A volatile access has no local form.
; ASM-NOT: [%SP+
; ASM: st.local.b32 [%SPL
; ASM: ld.volatile.b32
; REMARK: passed PointersPromoted k {{.*}} stack frame
define ptx_kernel void @k(ptr %out, i1 %c) {
entry:
  %a = alloca i32
  %b = alloca i32
  %kept = alloca i32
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
  %y = load volatile i32, ptr %kept
  ret void
}
