; PIPELINE: nvptx-align-arrays<round-from=40>
; The frame grows from 44 bytes to 48.
; CHECK-LABEL: @large(
; CHECK: alloca [11 x i32], align 16
define ptx_kernel void @large(i32 %n) {
  %t = alloca [11 x i32], align 4
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr %t, i32 %i
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}

; This one is below the limit.
; CHECK-LABEL: @small(
; CHECK: alloca [9 x i32], align 4
define ptx_kernel void @small(i32 %n) {
  %t = alloca [9 x i32], align 4
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr %t, i32 %i
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}
