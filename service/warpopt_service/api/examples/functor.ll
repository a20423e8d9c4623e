; for_each(Lookup f) hands its functor on by value, which leaves a copy on each thread's stack.
target triple = "nvptx64-nvidia-cuda"

%Lookup = type { ptr, [32 x float] }

define internal void @visit(ptr byval(%Lookup) align 8 %f, i32 %i) {
  %bin = and i32 %i, 31
  %entry = getelementptr inbounds %Lookup, ptr %f, i32 0, i32 1, i32 %bin
  %value = load float, ptr %entry
  %out = load ptr, ptr %f
  %at = getelementptr inbounds float, ptr %out, i32 %i
  store float %value, ptr %at
  ret void
}

define ptx_kernel void @for_each(ptr byval(%Lookup) align 8 %f) "target-cpu"="sm_90" {
  %copy = alloca %Lookup, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %copy, ptr align 8 %f, i64 136, i1 false)
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  call void @visit(ptr byval(%Lookup) align 8 %copy, i32 %i)
  ret void
}
