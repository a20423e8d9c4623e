@tile = internal addrspace(3) global [32 x i32] undef

; CHECK-LABEL: @only_global_addresses(
; CHECK: %v = load i32, ptr addrspace(1)
define ptx_kernel void @only_global_addresses(ptr %table, ptr %out) {
  %mine = load ptr, ptr %table
  %bits = ptrtoint ptr %mine to i64
  %low = trunc i64 %bits to i32
  %theirs = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %low, i32 0, i32 31)
  %upper = and i64 %bits, -4294967296
  %lower = zext i32 %theirs to i64
  %address = or i64 %upper, %lower
  %p = inttoptr i64 %address to ptr
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @sent_by_asm(
; CHECK: %v = load i32, ptr %p
define ptx_kernel void @sent_by_asm(ptr %out, i64 %upper) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %leads = icmp eq i32 %t, 0
  br i1 %leads, label %send, label %receive
send:
  %low = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i32
  %same = call i32 asm sideeffect "shfl.sync.idx.b32 $0, $1, 0, 31, -1;", "=r,r"(i32 %low) convergent
  ret void
receive:
  %got = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 0, i32 0, i32 31)
  %wide = zext i32 %got to i64
  %address = or i64 %upper, %wide
  %p = inttoptr i64 %address to ptr
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}
