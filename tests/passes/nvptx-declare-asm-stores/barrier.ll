; PIPELINE: nvptx-declare-asm-stores,newgvn
; UNVERIFIED: the simulator does not model this barrier
@cell = internal addrspace(3) global i32 undef

; A barrier with a result need not be volatile. It still lets in what other threads wrote.
; CHECK: bar.red
; CHECK-NEXT: %after = load i32
define ptx_kernel void @k(ptr %out) {
  %before = load i32, ptr addrspace(3) @cell
  %count = call i32 asm "{ .reg .pred p; setp.ne.u32 p, $1, 0; bar.red.popc.u32 $0, 0, p; }", "=r,r"(i32 %before) convergent nounwind memory(none)
  %after = load i32, ptr addrspace(3) @cell
  %sum = add i32 %count, %after
  store i32 %sum, ptr %out
  ret void
}
