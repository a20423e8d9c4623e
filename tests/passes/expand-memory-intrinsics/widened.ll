; Above 64 bytes, NVPTX codegen would move one byte at a time.

; The smaller alignment sets the width, and a batch loads before it stores.
; CHECK-LABEL: @copy(
; CHECK-COUNT-4: load i64, {{.*}} align 8
; CHECK-COUNT-4: store i64 {{.*}} align 8
; CHECK-COUNT-5: store i64
; CHECK-NOT: {{store|call}}
; ASM-LABEL: .entry copy(
; ASM-NOT: .b8
; REMARK: passed ByteLoopWidened copy A memcpy of 72 bytes moves 8 at a time
define ptx_kernel void @copy(ptr noalias %to, ptr noalias %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %to, ptr align 8 %from, i64 72, i1 false)
  ret void
}

; No access is wider than 16 bytes, and the tail is moved in ever smaller pieces.
; CHECK-LABEL: @odd_size(
; CHECK-COUNT-4: store <4 x i32> {{.*}} align 16
; CHECK: ptr %to, i64 64
; CHECK-NEXT: store i32 {{.*}} align 4
; CHECK: ptr %to, i64 68
; CHECK-NEXT: store i16 {{.*}} align 2
; CHECK: ptr %to, i64 70
; CHECK-NEXT: store i8
; CHECK-NEXT: ret void
; ASM-LABEL: .entry odd_size(
; REMARK-NEXT: passed ByteLoopWidened odd_size {{.*}} moves 16 at a time
define ptx_kernel void @odd_size(ptr noalias %to, ptr noalias %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 64 %to, ptr align 64 %from, i64 71, i1 false)
  ret void
}

; Beyond 32 accesses it is a loop over whole batches, and then the rest.
; CHECK-LABEL: @looped(
; CHECK: [[OFFSET:%[^ ]+]] = phi i64 [ 0,
; CHECK-COUNT-4: store i32
; CHECK: [[NEXT:%[^ ]+]] = add i64 [[OFFSET]], 16
; CHECK-NEXT: icmp ne i64 [[NEXT]], 128
; CHECK: ptr %to, i64 128
; CHECK-NEXT: store i32
; CHECK-NEXT: ret void
define ptx_kernel void @looped(ptr noalias %to, ptr noalias %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr align 4 %from, i64 132, i1 false)
  ret void
}

; The pointer is better aligned than the call says. A constant byte is repeated at once.
; CHECK-LABEL: @constant_fill(
; CHECK-COUNT-17: store i32 -1414812757, {{.*}} align 4
; CHECK-NEXT: ret void
define ptx_kernel void @constant_fill(ptr align 4 %to) {
  call void @llvm.memset.p0.i64(ptr %to, i8 171, i64 68, i1 false)
  ret void
}

; A run-time byte is repeated by a multiplication.
; CHECK-LABEL: @variable_fill(
; CHECK: [[BYTE:%[^ ]+]] = zext i8 %byte to i64
; CHECK-NEXT: [[FILL:%[^ ]+]] = mul i64 [[BYTE]], 72340172838076673
; CHECK-COUNT-9: store i64 [[FILL]],
; CHECK-NEXT: ret void
define ptx_kernel void @variable_fill(ptr %to, i8 %byte) {
  call void @llvm.memset.p0.i64(ptr align 8 %to, i8 %byte, i64 72, i1 false)
  ret void
}
