; On AMDGPU a `byval` and its reference are both stack addresses.
; ARCH: gfx942

%Row = type [8 x i32]

; CHECK-LABEL: @reads(ptr addrspace(5) readonly align 4
; REMARK: passed ByvalByReference reads
define internal i32 @reads(ptr addrspace(5) byval(%Row) align 4 %tmp, i32 %n) {
  %i = and i32 %n, 7
  %at = getelementptr inbounds i32, ptr addrspace(5) %tmp, i32 %i
  %v = load i32, ptr addrspace(5) %at
  ret i32 %v
}

; CHECK-LABEL: @writes(ptr addrspace(5) byval(
; REMARK-NEXT: missed ByvalKept writes {{.*}} it may be written
define internal void @writes(ptr addrspace(5) byval(%Row) align 4 %tmp) {
  store i32 -7, ptr addrspace(5) %tmp
  ret void
}

; CHECK-LABEL: @casts(ptr addrspace(5) byval(
; REMARK-NEXT: missed ByvalKept casts {{.*}} is cast to another space.
define internal i32 @casts(ptr addrspace(5) byval(%Row) align 4 %tmp, i64 %n) {
  %flat = addrspacecast ptr addrspace(5) %tmp to ptr
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %flat, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define amdgpu_kernel void @k(ptr addrspace(4) byref(%Row) align 4 %s, i32 %n, ptr addrspace(1) %out) {
  %tmp = alloca %Row, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %tmp, ptr addrspace(4) align 4 %s, i64 32, i1 false)
  call void @writes(ptr addrspace(5) byval(%Row) align 4 %tmp)
  %a = call i32 @reads(ptr addrspace(5) byval(%Row) align 4 %tmp, i32 %n)
  %b = call i32 @casts(ptr addrspace(5) byval(%Row) align 4 %tmp, i64 1)
  %v = add i32 %a, %b
  store i32 %v, ptr addrspace(1) %out
  ret void
}
