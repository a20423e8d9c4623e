; Calls that stay, one for each rule.

; Codegen handles up to 64 bytes well.
; CHECK-LABEL: @small(
; CHECK: call void @llvm.mem
; REMARK-NOT: ByteLoop{{.*}} small
define ptx_kernel void @small(ptr noalias %to, ptr noalias %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 64, i1 false)
  ret void
}

; The width of a volatile access can be observed.
; CHECK-LABEL: @volatile(
; CHECK: call void @llvm.mem
; REMARK: missed ByteLoopKept volatile {{.*}} it is volatile.
define ptx_kernel void @volatile(ptr noalias %to, ptr noalias %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 72, i1 true)
  ret void
}

; The size is not a constant.
; CHECK-LABEL: @variable_size(
; CHECK: call void @llvm.mem
; REMARK: missed ByteLoopKept variable_size {{.*}} known only at run time.
define ptx_kernel void @variable_size(ptr noalias %to, ptr noalias %from, i8 %n) {
  %size = zext i8 %n to i64
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 %size, i1 false)
  ret void
}

; One pointer may be odd.
; CHECK-LABEL: @unaligned(
; CHECK: call void @llvm.mem
; REMARK: missed ByteLoopKept unaligned {{.*}} not known to be aligned.
define ptx_kernel void @unaligned(ptr noalias %to, ptr noalias %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr %from, i64 72, i1 false)
  ret void
}

; A bundle may give the call any meaning.
; CHECK-LABEL: @bundled(
; CHECK: call void @llvm.mem
; REMARK: missed ByteLoopKept bundled {{.*}} it has operand bundles
define ptx_kernel void @bundled(ptr noalias %to, ptr noalias %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 72, i1 false) [ "note"(i32 1) ]
  ret void
}

; The offsets would overflow a 32-bit counter.
; CHECK-LABEL: @huge(
; CHECK: call void @llvm.mem
; REMARK: missed ByteLoopKept huge {{.*}} it is too large.
define void @huge(ptr noalias %to, ptr noalias %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 2147483648, i1 false)
  ret void
}

; optnone asks for the code as it was written.
; CHECK-LABEL: @not_optimized(
; CHECK: call void @llvm.mem
; REMARK-NOT: ByteLoop{{.*}} not_optimized
define ptx_kernel void @not_optimized(ptr noalias %to, ptr noalias %from) noinline optnone {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 72, i1 false)
  ret void
}
