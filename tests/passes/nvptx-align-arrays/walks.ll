; A pointer that walks keeps what all its steps keep.
; CHECK-LABEL: @by_rows(
; CHECK: store i32 7, ptr %first, align 16
; CHECK: store i32 7, ptr %second, align 4
define ptx_kernel void @by_rows(i32 %n) {
entry:
  %t = alloca [16 x i32], align 4
  %u = alloca [16 x i32], align 4
  %odd = trunc i32 %n to i1
  %start = select i1 %odd, ptr %t, ptr %t
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = phi ptr [ %start, %entry ], [ %on, %loop ]
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  %on = getelementptr inbounds i8, ptr %first, i32 16
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @by_pairs(
; CHECK: store i32 7, ptr %first, align 8
; CHECK: store i32 7, ptr %second, align 4
define ptx_kernel void @by_pairs(i32 %n) {
entry:
  %t = alloca [16 x i32], align 4
  %u = alloca [16 x i32], align 4
  %odd = trunc i32 %n to i1
  %start = select i1 %odd, ptr %t, ptr %t
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = phi ptr [ %start, %entry ], [ %on, %loop ]
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  %on = getelementptr inbounds i8, ptr %first, i32 8
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @by_threes(
; CHECK: store i32 7, ptr %first, align 4
; CHECK: store i32 7, ptr %second, align 4
define ptx_kernel void @by_threes(i32 %n) {
entry:
  %t = alloca [16 x i32], align 4
  %u = alloca [16 x i32], align 4
  %odd = trunc i32 %n to i1
  %start = select i1 %odd, ptr %t, ptr %t
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = phi ptr [ %start, %entry ], [ %on, %loop ]
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  %on = getelementptr inbounds i8, ptr %first, i32 12
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

; One of the two might not get aligned.
; CHECK-LABEL: @either_array(
; CHECK: store i32 7, ptr %first, align 4
; CHECK: store i32 7, ptr %second, align 4
define ptx_kernel void @either_array(i32 %n) {
entry:
  %t = alloca [16 x i32], align 4
  %u = alloca [16 x i32], align 4
  %odd = trunc i32 %n to i1
  %start = select i1 %odd, ptr %t, ptr %u
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = phi ptr [ %start, %entry ], [ %on, %loop ]
  %second = getelementptr inbounds i8, ptr %first, i32 4
  store i32 7, ptr %first, align 4
  store i32 7, ptr %second, align 4
  %on = getelementptr inbounds i8, ptr %first, i32 16
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}
