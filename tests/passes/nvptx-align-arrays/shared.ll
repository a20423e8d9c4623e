; CHECK: @alone = {{.*}}, align 16
; CHECK: @roomy = {{.*}}, align 16
; CHECK: @tight = {{.*}}, align 4
; CHECK: @dynamic = {{.*}}, align 16
@alone = internal addrspace(3) global [8 x i32] undef, align 4
@roomy = internal addrspace(3) global [8 x i32] undef, align 4
@tight = internal addrspace(3) global [31 x i32] undef, align 4
@flag = internal addrspace(3) global i32 undef, align 4
@dynamic = external addrspace(3) global [0 x i32], align 4

; No padding is needed.
; CHECK-LABEL: @by_itself(
; CHECK: %first, align 16
define ptx_kernel void @by_itself(i32 %n) {
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr addrspace(3) @alone, i32 %i
  %second = getelementptr inbounds i8, ptr addrspace(3) %first, i32 4
  store i32 7, ptr addrspace(3) %first, align 4
  store i32 7, ptr addrspace(3) %second, align 4
  ret void
}

; The padding fits in what the block gets anyway.
; CHECK-LABEL: @with_room(
; CHECK: %first, align 16
define ptx_kernel void @with_room(i32 %n) {
  store i32 0, ptr addrspace(3) @flag
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr addrspace(3) @roomy, i32 %i
  %second = getelementptr inbounds i8, ptr addrspace(3) %first, i32 4
  store i32 7, ptr addrspace(3) %first, align 4
  store i32 7, ptr addrspace(3) %second, align 4
  ret void
}

; Here it would not.
; CHECK-LABEL: @without_room(
; CHECK: %first, align 4
define ptx_kernel void @without_room(i32 %n) {
  store i32 0, ptr addrspace(3) @flag
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr addrspace(3) @tight, i32 %i
  %second = getelementptr inbounds i8, ptr addrspace(3) %first, i32 4
  store i32 7, ptr addrspace(3) %first, align 4
  store i32 7, ptr addrspace(3) %second, align 4
  ret void
}

; ptxas aligns dynamic memory in any case.
; CHECK-LABEL: @sized_at_launch(
; CHECK: %first, align 16
define ptx_kernel void @sized_at_launch(i32 %n) {
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr addrspace(3) @dynamic, i32 %i
  %second = getelementptr inbounds i8, ptr addrspace(3) %first, i32 4
  store i32 7, ptr addrspace(3) %first, align 4
  store i32 7, ptr addrspace(3) %second, align 4
  ret void
}
