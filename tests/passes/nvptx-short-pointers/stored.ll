; CHECK: target datalayout = "e-p6:32:32-
; REMARK: analysis PointersKeptLong {{.*}} `store ptr

@tile = internal addrspace(3) global [256 x i32] undef

define ptx_kernel void @k(ptr %out, i32 %n) {
  %i = and i32 %n, 255
  %at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  store i32 %n, ptr addrspace(3) %at
  %v = load i32, ptr addrspace(3) %at
  store i32 %v, ptr %out
  store ptr addrspace(3) %at, ptr %out
  ret void
}
