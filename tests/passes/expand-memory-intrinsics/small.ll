; Codegen would move 8 bytes at a time.
; CHECK-LABEL: @aligned(
; CHECK: load <4 x i32>, ptr %a, align 16
; CHECK: load i64
; REMARK: passed CopyWidened aligned
define ptx_kernel void @aligned(ptr %a, ptr %b) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 16 %a, i64 24, i1 false)
  ret void
}

; Each side keeps its own alignment.
; CHECK-LABEL: @one_side(
; CHECK: load <4 x i32>, ptr %a, align 16
; CHECK: store <4 x i32> %{{.*}}, ptr %b, align 4
define ptx_kernel void @one_side(ptr %a, ptr %b) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %b, ptr align 16 %a, i64 16, i1 false)
  ret void
}

; A move that is read whole needs no direction.
; CHECK-LABEL: @overlapping(
; CHECK-NOT: {{icmp|store}}
; CHECK-COUNT-3: load <4 x i32>
; CHECK-COUNT-3: store <4 x i32>
define ptx_kernel void @overlapping(ptr %a, ptr %b) {
  %up = getelementptr inbounds i8, ptr %a, i64 16
  call void @llvm.memmove.p0.p0.i64(ptr align 16 %up, ptr align 16 %a, i64 48, i1 false)
  ret void
}

; Codegen does as well.
; CHECK-LABEL: @aligned_to_eight(
; CHECK-NOT: load
; CHECK: call void @llvm.memcpy
; CHECK-NOT: store
; CHECK: ret void
define ptx_kernel void @aligned_to_eight(ptr %a, ptr %b) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %b, ptr align 8 %a, i64 32, i1 false)
  ret void
}
