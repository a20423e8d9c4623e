@tile = internal addrspace(3) global i32 undef

; Lane 0 only gives an address. The others take it, in another statement.
; CHECK: store i32 1, ptr %p
define ptx_kernel void @k(ptr %out) {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %is.first = icmp eq i32 %id, 0
  br i1 %is.first, label %give, label %take
give:
  %address = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  call void asm sideeffect "{ .reg .b32 a, b; mov.b64 {a, b}, $0; shfl.sync.idx.b32 a, a, 0, 31, -1; shfl.sync.idx.b32 b, b, 0, 31, -1; }", "l"(i64 %address) convergent
  ret void
take:
  %taken = call i64 asm sideeffect "{ .reg .b32 a, b; mov.b64 {a, b}, $1; shfl.sync.idx.b32 a, a, 0, 31, -1; shfl.sync.idx.b32 b, b, 0, 31, -1; mov.b64 $0, {a, b}; }", "=l,l"(i64 0) convergent
  %p = inttoptr i64 %taken to ptr
  store i32 1, ptr %p
  ret void
}
