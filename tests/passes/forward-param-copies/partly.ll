; Which reads see which writes decides what is forwarded.

%Row = type [8 x i32]

; A fixed load of an unwritten field is forwarded, though the indexed one keeps the copy.
; CHECK-LABEL: @one_field_written(
; CHECK: call void @llvm.memcpy
; CHECK: %a = load i32, ptr %s,
; CHECK: %b = load i32, ptr %at,
; REMARK: passed CopyForwarded one_field_written {{.*}} for 1 of the loads.
; REMARK-NEXT: missed CopyKept one_field_written
define ptx_kernel void @one_field_written(ptr byval(%Row) align 4 %s, i64 %n, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %second = getelementptr inbounds i8, ptr %tmp, i64 4
  store i32 0, ptr %second
  %a = load i32, ptr %tmp
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %b = load i32, ptr %at
  %sum = add i32 %a, %b
  store i32 %sum, ptr %out
  ret void
}

; A store below the load reaches it along the back edge.
; CHECK-LABEL: @written_in_a_loop(
; CHECK: %v = load i32, ptr %tmp,
; REMARK-NEXT: missed CopyKept written_in_a_loop
define ptx_kernel void @written_in_a_loop(ptr byval(%Row) align 4 %s, ptr %out) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  br label %loop
loop:
  %v = load i32, ptr %tmp
  %half = lshr i32 %v, 1
  store i32 %half, ptr %tmp
  %more = icmp ugt i32 %half, 9
  br i1 %more, label %loop, label %done
done:
  store i32 %half, ptr %out
  ret void
}

; In a device function, indexing the parameter would put all of it on the stack.
; CHECK-LABEL: define internal i32 @small_member(
; CHECK: load i32, ptr %at,
; REMARK-NEXT: missed CopyKept small_member {{.*}} would put the whole parameter on the stack
define internal i32 @small_member(ptr byval([4 x %Row]) align 4 %s, i64 %n) {
  %tmp = alloca %Row, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

; optnone asks for the code as it was written.
; CHECK-LABEL: @not_optimized(
; CHECK: load i64, ptr %tmp,
; REMARK-NOT: Copy
define ptx_kernel void @not_optimized(ptr byval(%Row) align 8 %s, ptr %out) noinline optnone {
  %tmp = alloca %Row, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  %n = load i64, ptr %tmp
  %v = call i32 @small_member(ptr byval([4 x %Row]) align 4 %out, i64 %n)
  store i32 %v, ptr %out
  ret void
}
