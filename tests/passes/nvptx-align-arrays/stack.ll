; The accesses learn what follows from their offsets.
; CHECK-LABEL: @raised(
; CHECK: alloca [8 x i32], align 16
; CHECK: store i32 7, ptr %first, align 16
; CHECK: store i32 7, ptr %second, align 4
; REMARK: passed ArrayAligned raised
define ptx_kernel void @raised(i32 %n) {
  %t = alloca [8 x i32], align 4
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr %t, i32 %i
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}

; The frame has 40 bytes, and would have 48.
; CHECK-LABEL: @half_way(
; CHECK: alloca [10 x i32], align 8
; CHECK: store i32 7, ptr %first, align 8
define ptx_kernel void @half_way(i32 %n) {
  %t = alloca [10 x i32], align 4
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr %t, i32 %i
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}

; The other slot would be padded.
; CHECK-LABEL: @odd_frame(
; CHECK: alloca [8 x i32], align 4
define ptx_kernel void @odd_frame(i32 %n) {
  %u = alloca i32, align 4
  %t = alloca [8 x i32], align 4
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr %t, i32 %i
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}

; This frame is rounded up already, and at its start the array needs no padding.
; CHECK-LABEL: @moved(
; CHECK: %t = alloca [8 x i32], align 16
; CHECK-NEXT: %u = alloca
define ptx_kernel void @moved(i32 %n) {
  %u = alloca i32, align 16
  %t = alloca [8 x i32], align 4
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr %t, i32 %i
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}

; An index that may be odd allows nothing wider.
; CHECK-LABEL: @any_index(
; CHECK: alloca [8 x i32], align 4
define ptx_kernel void @any_index(i32 %n) {
  %t = alloca [8 x i32], align 4
  %low = and i32 %n, 1
  %i = add i32 %low, 2
  %first = getelementptr inbounds i32, ptr %t, i32 %i
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}

; A counter keeps what its start and its step share.
; CHECK-LABEL: @counter(
; CHECK: store i32 7, ptr %first, align 8
define ptx_kernel void @counter() {
entry:
  %t = alloca [16 x i32], align 4
  br label %loop
loop:
  %i = phi i32 [ 2, %entry ], [ %next, %loop ]
  %first = getelementptr inbounds i32, ptr %t, i32 %i
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  %next = add i32 %i, 4
  %more = icmp ult i32 %next, 12
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Together the two fill 48 bytes, in either order.
; CHECK-LABEL: @packed(
; CHECK: %t = alloca [10 x i32], align 16
; CHECK-NEXT: %u = alloca
define ptx_kernel void @packed(i32 %n) {
  %u = alloca [2 x i32], align 4
  %t = alloca [10 x i32], align 4
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr %t, i32 %i
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}

; These share their bytes, so the frame has only 40.
; CHECK-LABEL: @in_turn(
; CHECK: %t = alloca [10 x i32], align 8
define ptx_kernel void @in_turn(i32 %n) {
  %u = alloca [2 x i32], align 4
  %t = alloca [10 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %u)
  call void @llvm.lifetime.end.p0(ptr %u)
  call void @llvm.lifetime.start.p0(ptr %t)
  %low = and i32 %n, 1
  %i = shl i32 %low, 2
  %first = getelementptr inbounds i32, ptr %t, i32 %i
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}

; Neither index is a multiple of 4, but their sum is.
; CHECK-LABEL: @cancels(
; CHECK: store i32 7, ptr %first, align 16
; CHECK: store i32 7, ptr %second, align 4
define ptx_kernel void @cancels(i32 %n) {
  %t = alloca [32 x i32], align 4
  %lane = and i32 %n, 3
  %own = add i32 %lane, 4
  %column = getelementptr inbounds i32, ptr %t, i32 %own
  %back = mul i32 %lane, 3
  %first = getelementptr inbounds i32, ptr %column, i32 %back
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}

; CHECK-LABEL: @does_not_cancel(
; CHECK: store i32 7, ptr %first, align 4
define ptx_kernel void @does_not_cancel(i32 %n) {
  %t = alloca [32 x i32], align 4
  %lane = and i32 %n, 3
  %own = add i32 %lane, 4
  %column = getelementptr inbounds i32, ptr %t, i32 %own
  %back = mul i32 %lane, 2
  %first = getelementptr inbounds i32, ptr %column, i32 %back
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  ret void
}
