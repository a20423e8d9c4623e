; Copies of a kernel's `byref` argument, which is in constant memory.
; ARCH: gfx942

%Row = type [8 x i32]

define internal i32 @pick(ptr %p, i64 %n) noinline {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define internal i32 @first(ptr addrspace(5) %p) noinline {
  %v = load i32, ptr addrspace(5) %p
  ret i32 %v
}

; CHECK-LABEL: @indexed(
; CHECK-NOT: alloca
; CHECK: %v = load i32, ptr addrspace(4)
; REMARK: passed CopyForwarded indexed
define amdgpu_kernel void @indexed(ptr addrspace(4) byref(%Row) align 4 %s, i32 %n, ptr addrspace(1) %out) {
  %tmp = alloca %Row, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(4) align 4 %s, i64 32, i1 false)
  %i = and i32 %n, 7
  %at = getelementptr inbounds i32, ptr addrspace(5) %tmp, i32 %i
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; A callee that takes a flat pointer gets the argument's own address.
; CHECK-LABEL: @flat_callee(
; CHECK-NOT: alloca
; CHECK: addrspacecast ptr addrspace(4) %s to ptr
; REMARK-NEXT: passed CopyForwarded flat_callee
define amdgpu_kernel void @flat_callee(ptr addrspace(4) byref(%Row) align 4 %s, i64 %n, ptr addrspace(1) %out) {
  %tmp = alloca %Row, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(4) align 4 %s, i64 32, i1 false)
  %flat = addrspacecast ptr addrspace(5) %tmp to ptr
  %v = call i32 @pick(ptr %flat, i64 %n)
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @stack_callee(
; CHECK: call i32 @first(ptr addrspace(5) %tmp)
; REMARK-NEXT: missed CopyKept stack_callee {{.*}} needs a stack address.
define amdgpu_kernel void @stack_callee(ptr addrspace(4) byref(%Row) align 4 %s, ptr addrspace(1) %out) {
  %tmp = alloca %Row, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(4) align 4 %s, i64 32, i1 false)
  %v = call i32 @first(ptr addrspace(5) %tmp)
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; An offset that wraps in 32 bits would not wrap in 64.
; CHECK-LABEL: @may_wrap(
; CHECK: %v = load i32, ptr addrspace(5)
; REMARK-NEXT: missed CopyKept may_wrap {{.*}} may wrap around.
define amdgpu_kernel void @may_wrap(ptr addrspace(4) byref(%Row) align 4 %s, i32 %n, ptr addrspace(1) %out) {
  %tmp = alloca %Row, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(4) align 4 %s, i64 32, i1 false)
  %at = getelementptr i32, ptr addrspace(5) %tmp, i32 %n
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; A `byval` is on the stack itself, so reading it gains nothing.
; CHECK-LABEL: @device_function(
; CHECK: @llvm.memcpy
; REMARK-NOT: device_function
define i32 @device_function(ptr addrspace(5) byval(%Row) align 4 %s, i32 %n) {
  %tmp = alloca %Row, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p5.i64(ptr addrspace(5) %tmp, ptr addrspace(5) %s, i64 32, i1 false)
  %i = and i32 %n, 7
  %at = getelementptr inbounds i32, ptr addrspace(5) %tmp, i32 %i
  %v = load i32, ptr addrspace(5) %at
  ret i32 %v
}
