; A cast to parameter space may stay only while every use of its parameter is a plain read.

; Codegen would copy the parameter for the select, and still read the copy with ld.param.
; CHECK-LABEL: @selected(
; CHECK-NOT: addrspace(101)
; CHECK: %at = select i1 %c, ptr %s, ptr %second
; CHECK-NEXT: load i32, ptr %at
; REMARK: passed ParamCastRemoved selected
define ptx_kernel void @selected(ptr byval([2 x i32]) align 4 %s, i32 %n, ptr %out) {
  %c = icmp eq i32 %n, 0
  %p = addrspacecast ptr %s to ptr addrspace(101)
  %second = getelementptr inbounds i8, ptr addrspace(101) %p, i64 4
  %at = select i1 %c, ptr addrspace(101) %p, ptr addrspace(101) %second
  %v = load i32, ptr addrspace(101) %at
  store i32 %v, ptr %out
  ret void
}

; Constants and memory intrinsics follow the pointer's new type.
; CHECK-LABEL: @copied_from(
; CHECK: select i1 %c, ptr %s, ptr null
; CHECK: call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %from,
; REMARK-NEXT: passed ParamCastRemoved copied_from
define ptx_kernel void @copied_from(ptr byval([2 x i32]) align 4 %s, i32 %n, ptr %out) {
  %p = addrspacecast ptr %s to ptr addrspace(101)
  %c = icmp eq i32 %n, 0
  %from = select i1 %c, ptr addrspace(101) %p, ptr addrspace(101) null
  %size = select i1 %c, i64 8, i64 0
  call void @llvm.memcpy.p0.p101.i64(ptr %out, ptr addrspace(101) %from, i64 %size, i1 false)
  ret void
}

; Plain reads keep their cast.
; CHECK-LABEL: @plain(
; CHECK: load i32, ptr addrspace(101) %p
; REMARK-NOT: plain
define ptx_kernel void @plain(ptr byval([2 x i32]) align 4 %s, ptr %out) {
  %p = addrspacecast ptr %s to ptr addrspace(101)
  %v = load i32, ptr addrspace(101) %p
  store i32 %v, ptr %out
  ret void
}

; The integer would change with the pointer's space.
; CHECK-LABEL: @as_integer(
; CHECK: ptrtoint ptr addrspace(101) %p
; REMARK: missed ParamNotLowered as_integer
define ptx_kernel void @as_integer(ptr byval([2 x i32]) align 4 %s, ptr %out) {
  %p = addrspacecast ptr %s to ptr addrspace(101)
  %address = ptrtoint ptr addrspace(101) %p to i64
  %low = and i64 %address, 3
  store i64 %low, ptr %out
  ret void
}
