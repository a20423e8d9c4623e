; to[i] = from[i], for a struct of 128 bytes.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @gather(ptr %to, ptr %from) {
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %to.at = getelementptr inbounds [128 x i8], ptr %to, i32 %i
  %from.at = getelementptr inbounds [128 x i8], ptr %from, i32 %i
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %to.at, ptr align 16 %from.at, i64 128, i1 false)
  ret void
}
