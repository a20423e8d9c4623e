; Alignment that is claimed, but that the parameter does not have.

define internal ptr @same(ptr %p) noinline {
  ret ptr %p
}

define internal i32 @assume_aligned(ptr %p) noinline {
  %aligned = call align 16 ptr @same(ptr %p)
  %v = load i32, ptr %aligned, align 4
  ret i32 %v
}

; The claim is on the result of a call inside the callee.
; CHECK-LABEL: @on_a_result(
; CHECK: call i32 @assume_aligned(ptr %tmp)
define ptx_kernel void @on_a_result(ptr byval([4 x i32]) align 4 %s, ptr %out) {
  %tmp = alloca [4 x i32], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %tmp, ptr align 4 %s, i64 16, i1 false)
  %v = call i32 @assume_aligned(ptr %tmp)
  store i32 %v, ptr %out
  ret void
}

; Codegen ignores `alignstack` on the byval of an exported device function.
; CHECK-LABEL: @exported(
; CHECK: load <4 x i32>, ptr %s, align 4
define <4 x i32> @exported(ptr byval([8 x i32]) alignstack(16) %s) {
  %tmp = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 32, i1 false)
  %v = load <4 x i32>, ptr %tmp, align 4
  ret <4 x i32> %v
}
