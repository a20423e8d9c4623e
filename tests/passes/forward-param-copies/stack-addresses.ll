; Uses that need the slot's own address.

define internal i32 @first_of_local(ptr addrspace(5) %p) noinline {
  %v = load i32, ptr addrspace(5) %p
  ret i32 %v
}

; The address is returned.
; CHECK-LABEL: define internal ptr @returned(
; CHECK: ret ptr %tmp
; REMARK: missed CopyKept returned {{.*}} its address is returned by
define internal ptr @returned(ptr byval([8 x i32]) align 4 %s) {
  %tmp = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 32, i1 false)
  ret ptr %tmp
}

; The callee takes a pointer into local memory, where no parameter lies.
; CHECK-LABEL: @local_pointer(
; CHECK: @first_of_local(ptr addrspace(5) %tmp)
; REMARK-NEXT: missed CopyKept local_pointer {{.*}} needs a stack address.
define ptx_kernel void @local_pointer(ptr byval([8 x i32]) align 4 %s, ptr %out) {
  %tmp = alloca [8 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) %tmp, ptr %s, i64 32, i1 false)
  %v = call i32 @first_of_local(ptr addrspace(5) %tmp)
  %dangling = call ptr @returned(ptr byval([8 x i32]) align 4 %out)
  store i32 %v, ptr %out
  ret void
}
