; Before sm_70 a parameter has no address to give to a callee.
; ARCH: sm_60

%Row = type [32 x i32]

define internal i32 @pick(ptr %p, i64 %n) noinline {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

; CHECK-LABEL: @k(
; CHECK-NOT: .written
; REMARK: analysis CopyNotSplit k {{.*}} needs a stack address.
define ptx_kernel void @k(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  store i32 -7, ptr %tmp
  %tail = getelementptr inbounds i8, ptr %tmp, i64 64
  %v = call i32 @pick(ptr %tail, i64 %n)
  store i32 %v, ptr %out
  ret void
}
