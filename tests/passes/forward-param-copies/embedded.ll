; The copy is one member of a larger object, whose other member is written.

%Row = type [8 x i32]

; A mask keeps the index within the copy.
; CHECK-LABEL: @masked(
; CHECK-NOT: call void @llvm.memcpy
; CHECK: getelementptr {{.*}} ptr %s, i64 %i
; REMARK: passed CopyForwarded masked
define ptx_kernel void @masked(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca { [8 x i32], i32 }, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %count = getelementptr inbounds i8, ptr %tmp, i64 32
  store i32 -7, ptr %count
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; So does a branch.
; CHECK-LABEL: @guarded(
; CHECK: getelementptr {{.*}} ptr %s, i64 %n
; REMARK-NEXT: passed CopyForwarded guarded
define ptx_kernel void @guarded(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca { [8 x i32], i32 }, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %count = getelementptr inbounds i8, ptr %tmp, i64 32
  store i32 -7, ptr %count
  %c = icmp ult i64 %n, 8
  br i1 %c, label %read, label %done
read:
  %at = getelementptr inbounds i32, ptr %tmp, i64 %n
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  br label %done
done:
  ret void
}

; This branch lets the index reach the written member.
; CHECK-LABEL: @one_too_far(
; CHECK: %at = getelementptr inbounds i32, ptr %tmp,
; REMARK-NEXT: missed CopyKept one_too_far {{.*}} it is written by `store i32 -7,
define ptx_kernel void @one_too_far(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca { [8 x i32], i32 }, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %count = getelementptr inbounds i8, ptr %tmp, i64 32
  store i32 -7, ptr %count
  %c = icmp ult i64 %n, 9
  br i1 %c, label %read, label %done
read:
  %at = getelementptr inbounds i32, ptr %tmp, i64 %n
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  br label %done
done:
  ret void
}

; A callee reads only the copy, which does not start the object.
; CHECK-LABEL: @lent_to_callee(
; CHECK-NOT: call void @llvm.memcpy
; REMARK-NEXT: passed CopyForwarded lent_to_callee
define ptx_kernel void @lent_to_callee(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca { i32, [8 x i32] }, align 4
  store i32 -7, ptr %tmp
  %row = getelementptr inbounds i8, ptr %tmp, i64 4
  call void @llvm.memcpy.p0.p0.i64(ptr %row, ptr %s, i64 32, i1 false)
  %v = call i32 @pick(ptr %row, i64 %n)
  store i32 %v, ptr %out
  ret void
}

define internal i32 @pick(ptr %p, i64 %n) noinline {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
