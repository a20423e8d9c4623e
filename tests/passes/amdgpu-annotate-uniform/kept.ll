; ARCH: gfx942
; CHECK-NOT: amdgpu.noclobber

; REMARK: missed LoadClobbered written_before {{.*}}store i32 1
define amdgpu_kernel void @written_before(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  %v = load i32, ptr addrspace(1) %in
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; REMARK: missed LoadClobbered back_edge {{.*}}store i32 %next
define amdgpu_kernel void @back_edge(ptr addrspace(1) %data) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %v = load i32, ptr addrspace(1) %data
  %next = add i32 %v, 1
  store i32 %next, ptr addrspace(1) %data
  %j = add i32 %i, 1
  %more = icmp ult i32 %j, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

define internal void @put(ptr addrspace(1) %to) {
  store i32 1, ptr addrspace(1) %to
  ret void
}

; REMARK: missed LoadClobbered written_by_callee {{.*}}`put`
define amdgpu_kernel void @written_by_callee(ptr addrspace(1) %data, ptr addrspace(1) %out) {
  call void @put(ptr addrspace(1) %data)
  %v = load i32, ptr addrspace(1) %data
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; REMARK: missed LoadClobbered written_through_a_descriptor {{.*}}buffer.store
define amdgpu_kernel void @written_through_a_descriptor(ptr addrspace(8) %buffer, ptr addrspace(1) %data) {
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 1, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %v = load i32, ptr addrspace(1) %data
  %next = add i32 %v, 1
  store i32 %next, ptr addrspace(1) %data
  ret void
}

define amdgpu_kernel void @volatile(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %v = load volatile i32, ptr addrspace(1) %in
  store i32 %v, ptr addrspace(1) %out
  ret void
}

define void @not_a_kernel(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %v = load i32, ptr addrspace(1) %in
  store i32 %v, ptr addrspace(1) %out
  ret void
}
