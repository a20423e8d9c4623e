; CHECK: target datalayout = "e-p6:32:32-
; REMARK: analysis PointersKeptLong {{.*}} LLVM cannot pass a struct
; ASM: .func

@tile = internal addrspace(3) global [256 x i32] undef

define ptx_kernel void @k(ptr %out, i32 %n) {
  %i = and i32 %n, 255
  %at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  store i32 %n, ptr addrspace(3) %at
  %v = load i32, ptr addrspace(3) %at
  store i32 %v, ptr %out
  ret void
}

define i32 @first(ptr byval([8 x i32]) align 4 %s) {
  %v = load i32, ptr %s
  ret i32 %v
}
