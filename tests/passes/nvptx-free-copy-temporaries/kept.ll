; REMARK-NOT: TemporaryFreed

; It would take too many registers.
; CHECK-LABEL: @large(
; CHECK-COUNT-2: call void @llvm.memcpy
define ptx_kernel void @large(ptr %a, ptr %b) {
  %t = alloca [40 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %t, ptr align 16 %a, i64 160, i1 false)
  store i32 1, ptr %a, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 4 %t, i64 160, i1 false)
  ret void
}

; A run-time index keeps it in memory anyway.
; CHECK-LABEL: @indexed(
; CHECK-COUNT-2: call void @llvm.memcpy
define ptx_kernel void @indexed(ptr %a, ptr %b, i32 %n) {
  %t = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %t, ptr align 16 %a, i64 16, i1 false)
  %i = and i32 %n, 3
  %at = getelementptr inbounds i32, ptr %t, i32 %i
  store i32 0, ptr %at
  store i32 1, ptr %a, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 4 %t, i64 16, i1 false)
  ret void
}

; So does a volatile access.
; CHECK-LABEL: @volatile(
; CHECK-COUNT-2: call void @llvm.memcpy
define ptx_kernel void @volatile(ptr %a, ptr %b) {
  %t = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %t, ptr align 16 %a, i64 16, i1 false)
  store volatile i32 0, ptr %t
  store i32 1, ptr %a, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 4 %t, i64 16, i1 false)
  ret void
}

; A copy that never runs may be far longer than the temporary.
; CHECK-LABEL: @overlong(
; CHECK: call void @llvm.memcpy
define ptx_kernel void @overlong(ptr %in) {
entry:
  %t = alloca [16 x i8], align 16
  br i1 false, label %never, label %done
never:
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr align 16 %in, i64 4294967280, i1 false)
  br label %done
done:
  ret void
}
