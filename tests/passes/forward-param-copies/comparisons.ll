; Comparisons of addresses within a copy observe nothing, and do not keep it.

%Row = type [8 x i32]

; They become comparisons of offsets: codegen aborts on one of addresses in a parameter.
; CHECK-LABEL: @compared(
; CHECK-NOT: alloca
; CHECK: icmp eq i64 %{{.*}}, 0
; ASM-LABEL: .entry compared(
; ASM-NOT: .local
define ptx_kernel void @compared(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %read = load i32, ptr %at
  %c = icmp eq ptr %at, %tmp
  %v = select i1 %c, i32 0, i32 %read
  store i32 %v, ptr %out
  ret void
}

; A pointer that walks the copy gets an offset that walks with it.
; CHECK-LABEL: @walked(
; CHECK-SAME: "nvvm.grid_constant" %s
; CHECK-NOT: alloca
; CHECK-DAG: phi ptr [ %s, %entry ]
; CHECK-DAG: phi i64 [ 0, %entry ]
; CHECK: icmp ne i64 %{{.*}}, 32
; ASM-LABEL: .entry walked(
; ASM-NOT: .local
define ptx_kernel void @walked(ptr byval(%Row) align 4 %s, ptr %out) {
entry:
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %end = getelementptr inbounds i8, ptr %tmp, i64 32
  br label %loop
loop:
  %p = phi ptr [ %tmp, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %sum, %loop ]
  %v = load i32, ptr %p
  %sum = add i32 %total, %v
  %next = getelementptr inbounds i8, ptr %p, i64 4
  %more = icmp ne ptr %next, %end
  br i1 %more, label %loop, label %done
done:
  store i32 %sum, ptr %out
  ret void
}

; A slot that has other reads stays, and so do the comparisons.
; CHECK-LABEL: @compared_and_still_read(
; CHECK: %before = load i32, ptr %tmp,
; CHECK-NOT: call void
; CHECK: icmp ne ptr %next, %end
; ASM-LABEL: .entry compared_and_still_read(
define ptx_kernel void @compared_and_still_read(ptr byval(%Row) align 4 %s, ptr %out) {
entry:
  %tmp = alloca %Row, align 4
  store i32 1, ptr %tmp
  %before = load i32, ptr %tmp
  store volatile i32 %before, ptr %out
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %end = getelementptr inbounds i8, ptr %tmp, i64 32
  br label %loop
loop:
  %p = phi ptr [ %tmp, %entry ], [ %next, %loop ]
  %v = load i32, ptr %p
  %next = getelementptr inbounds i8, ptr %p, i64 4
  %more = icmp ne ptr %next, %end
  br i1 %more, label %loop, label %done
done:
  store i32 %v, ptr %out
  ret void
}
