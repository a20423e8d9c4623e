@tile = internal addrspace(3) global [4 x i32] undef

; A fill of no bytes may have a poison pointer, but no branch may have a poison condition.
; CHECK: [[TAKEN:%.*]] = freeze i1 %p.kind.is
; CHECK-NEXT: br i1 [[TAKEN]],
define ptx_kernel void @k(ptr %out, i32 %n) {
  %odd = trunc i32 %n to i1
  %p = select i1 %odd, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %out
  %bytes = and i32 %n, 6
  call void @llvm.memset.p0.i32(ptr %p, i8 7, i32 %bytes, i1 false)
  ret void
}
