; PIPELINE: nvptx-free-copy-temporaries,cleanup

; Each copy is as wide as its other side allows.
; CHECK-LABEL: @wide(
; CHECK-NOT: alloca
; CHECK-COUNT-2: load <4 x i32>
; CHECK-COUNT-2: store <4 x i32>
; REMARK: passed TemporaryFreed wide
define ptx_kernel void @wide(ptr %a, ptr %b) {
  %t = alloca { ptr, i8, double, i64 }, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %t, ptr align 16 %a, i64 32, i1 false)
  store i32 1, ptr %a, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 4 %t, i64 32, i1 false)
  ret void
}

; And no wider.
; CHECK-LABEL: @narrow(
; CHECK-NOT: alloca
; CHECK-COUNT-3: load i32, ptr %{{.*}}, align 4
define ptx_kernel void @narrow(ptr %a, ptr %b) {
  %t = alloca [3 x float], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %t, ptr align 4 %a, i64 12, i1 false)
  store i32 1, ptr %a, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %b, ptr align 4 %t, i64 12, i1 false)
  ret void
}

; One wide integer would spread the second field's poison to the first.
; CHECK-LABEL: @narrow_fields(
; CHECK: store i16 %n, ptr %out
; CHECK-NOT: @llvm.memcpy
; CHECK: ret void
define ptx_kernel void @narrow_fields(ptr %out, i16 %n) {
  %t = alloca [8 x i8], align 8
  store i16 %n, ptr %t
  %second = getelementptr i8, ptr %t, i64 2
  store i16 poison, ptr %second
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %out, ptr %t, i64 8, i1 false)
  ret void
}
