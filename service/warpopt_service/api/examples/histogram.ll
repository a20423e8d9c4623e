; Two kernels count into a private array. Registers can hold 4 bins, but not 64: see the remarks.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @count_4(ptr %keys, ptr %out, i32 %n) "target-cpu"="sm_90" {
  %bins = alloca [4 x i32]
  store [4 x i32] zeroinitializer, ptr %bins
  call void @count(ptr %bins, i32 3, ptr %keys, ptr %out, i32 %n)
  ret void
}

define ptx_kernel void @count_64(ptr %keys, ptr %out, i32 %n) "target-cpu"="sm_90" {
  %bins = alloca [64 x i32]
  call void @llvm.memset.p0.i64(ptr align 4 %bins, i8 0, i64 256, i1 false)
  call void @count(ptr %bins, i32 63, ptr %keys, ptr %out, i32 %n)
  ret void
}

define internal void @count(ptr %bins, i32 %mask, ptr %keys, ptr %out, i32 %n) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br label %loop
loop:
  %i = phi i32 [ %thread, %entry ], [ %next, %loop ]
  %key.at = getelementptr inbounds i32, ptr %keys, i32 %i
  %key = load i32, ptr %key.at
  %bin = and i32 %key, %mask
  %bin.at = getelementptr inbounds i32, ptr %bins, i32 %bin
  %old = load i32, ptr %bin.at
  %new = add i32 %old, 1
  store i32 %new, ptr %bin.at
  %next = add i32 %i, 256
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  %zeros = load i32, ptr %bins
  %out.at = getelementptr inbounds i32, ptr %out, i32 %thread
  store i32 %zeros, ptr %out.at
  ret void
}
