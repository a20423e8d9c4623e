; After `cleanup`, no object is left.
; PIPELINE: scalarize-small-arrays,cleanup
; ASM-NOT: __local_depot

; CHECK-LABEL: @table(
; CHECK-NOT: alloca
; CHECK: select i1 {{.*}}, i32 17, i32 3
define ptx_kernel void @table(i32 %n, ptr %out) {
  %a = alloca [4 x i32], align 4
  store [4 x i32] [i32 3, i32 17, i32 -5, i32 41], ptr %a
  %i = and i32 %n, 3
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A loop that was not unrolled fills the array, which holds nothing before.
; CHECK-LABEL: @rolled(
; CHECK-NOT: alloca
define ptx_kernel void @rolled(i32 %n, ptr %out) {
entry:
  %a = alloca [3 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %a)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %v = add i32 %n, %i
  store i32 %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %a, i64 12, i1 false)
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}
