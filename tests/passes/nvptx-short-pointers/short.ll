; A pointer may leave its object, if it is only accessed after it has come back.
; CHECK: target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-
; ASM: st.shared.b32 [%r{{[0-9]+}}]
; REMARK: passed PointersShortened

@tile = addrspace(3) global [256 x i32] undef

define ptx_kernel void @k(ptr %out, i32 %n) {
  %i = and i32 %n, 255
  %at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  store i32 %n, ptr addrspace(3) %at
  %v = load i32, ptr addrspace(3) %at
  store i32 %v, ptr %out
  %below = getelementptr i32, ptr addrspace(3) %at, i32 -9000
  %back = getelementptr i32, ptr addrspace(3) %below, i32 9000
  store i32 1, ptr addrspace(3) %back
  ret void
}
