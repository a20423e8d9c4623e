@mode = internal addrspace(3) global i32 undef

; CHECK-LABEL: @both_arms(
; CHECK: store i32 2, ptr %out
define ptx_kernel void @both_arms(ptr %out, i1 %c, i32 %n) {
  %slot = alloca i32
  store i32 %n, ptr %slot
  br i1 %c, label %yes, label %no
yes:
  store i32 2, ptr %slot
  br label %join
no:
  store i32 2, ptr %slot
  br label %join
join:
  %v = load i32, ptr %slot
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @one_arm(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @one_arm(ptr %out, i1 %c) {
  %slot = alloca i32
  store i32 1, ptr %slot
  br i1 %c, label %yes, label %join
yes:
  store i32 2, ptr %slot
  br label %join
join:
  %v = load i32, ptr %slot
  store i32 %v, ptr %out
  ret void
}

define internal void @set(ptr %slot) noinline {
  store i32 3, ptr %slot
  ret void
}

; CHECK-LABEL: @callee_writes(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @callee_writes(ptr %out) {
  %slot = alloca i32
  store i32 2, ptr %slot
  call void @set(ptr %slot)
  %v = load i32, ptr %slot
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @indexed_write(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @indexed_write(ptr %out, i1 %i) {
  %slot = alloca [2 x i32]
  store i32 2, ptr %slot
  %index = zext i1 %i to i64
  %at = getelementptr inbounds i32, ptr %slot, i64 %index
  store i32 3, ptr %at
  %v = load i32, ptr %slot
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @another_thread_writes(
; CHECK: store i32 %v, ptr %out
define ptx_kernel void @another_thread_writes(ptr %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %leads = icmp eq i32 %t, 0
  br i1 %leads, label %lead, label %follow
lead:
  store i32 1, ptr addrspace(3) @mode
  call void @llvm.nvvm.barrier.cta.sync.all(i32 0)
  call void @llvm.nvvm.barrier.cta.sync.all(i32 0)
  %v = load i32, ptr addrspace(3) @mode
  store i32 %v, ptr %out
  ret void
follow:
  call void @llvm.nvvm.barrier.cta.sync.all(i32 0)
  store i32 2, ptr addrspace(3) @mode
  call void @llvm.nvvm.barrier.cta.sync.all(i32 0)
  ret void
}
