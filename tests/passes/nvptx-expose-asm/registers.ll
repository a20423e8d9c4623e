; CHECK: call i32 @llvm.nvvm.read.ptx.sreg.laneid()
; CHECK: call i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt()
; CHECK: asm sideeffect "mov.u32 $0, %laneid;"
define ptx_kernel void @k(ptr %out) {
  %lane = call i32 asm "mov.u32 $0, %laneid;", "=r"()
  %below = call i32 asm "mov.u32 $0, %lanemask_lt;", "=r"()
  %volatile = call i32 asm sideeffect "mov.u32 $0, %laneid;", "=r"()
  %sum = add i32 %below, %volatile
  %at = getelementptr i32, ptr %out, i32 %lane
  store i32 %sum, ptr %at
  ret void
}

; A warp may move to another slot while it runs.
; CHECK: asm "mov.u32 $0, %warpid;"
define i32 @changing() {
  %slot = call i32 asm "mov.u32 $0, %warpid;", "=r"()
  ret i32 %slot
}
