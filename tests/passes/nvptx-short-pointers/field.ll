; CHECK: target datalayout = "e-p6:32:32-
; REMARK: analysis PointersKeptLong {{.*}} the type %pair

@tile = internal addrspace(3) global [256 x i32] undef
%pair = type { ptr addrspace(5), i32 }

define ptx_kernel void @k(ptr %out, i32 %n) {
  %i = and i32 %n, 255
  %at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  store i32 %n, ptr addrspace(3) %at
  %v = load i32, ptr addrspace(3) %at
  store i32 %v, ptr %out
  %second = getelementptr %pair, ptr %out, i32 0, i32 1
  store i32 0, ptr %second
  ret void
}
