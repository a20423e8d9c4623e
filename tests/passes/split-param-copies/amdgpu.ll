; On AMDGPU the bytes that are not written are read from the argument segment.
; ARCH: gfx942

%Row = type [32 x i32]

; CHECK-LABEL: @one_store(
; CHECK-NOT: alloca [32 x i32]
; CHECK: %v = load i32, ptr addrspace(4)
; REMARK: passed CopySplit one_store Only 0 bytes
define amdgpu_kernel void @one_store(ptr addrspace(4) byref(%Row) align 4 %s, i32 %m, i32 %n, ptr addrspace(1) %out) {
  %tmp = alloca %Row, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(4) align 4 %s, i64 128, i1 false)
  %j = and i32 %m, 31
  %to = getelementptr inbounds i32, ptr addrspace(5) %tmp, i32 %j
  store i32 -7, ptr addrspace(5) %to
  %i = and i32 %n, 31
  %at = getelementptr inbounds i32, ptr addrspace(5) %tmp, i32 %i
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @filled(
; CHECK: %tmp.written = alloca [16 x i8], align 4, addrspace(5)
; CHECK: %v = load i32, ptr addrspace(4)
; REMARK: passed CopySplit filled Only 16 bytes
define amdgpu_kernel void @filled(ptr addrspace(4) byref(%Row) align 4 %s, i32 %n, ptr addrspace(1) %out) {
  %tmp = alloca %Row, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(4) align 4 %s, i64 128, i1 false)
  %to = getelementptr inbounds i8, ptr addrspace(5) %tmp, i32 4
  call void @llvm.memset.p5.i32(ptr addrspace(5) align 4 %to, i8 -7, i32 16, i1 false)
  %i = and i32 %n, 31
  %at = getelementptr inbounds i32, ptr addrspace(5) %tmp, i32 %i
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}
