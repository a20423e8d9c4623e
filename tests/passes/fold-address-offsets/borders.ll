; Neither access is sure to run, so their common part goes above both, with no flags.
; CHECK-LABEL: @border(
; CHECK: sext i32 %row to i64
; CHECK: sext i32 %x to i64
; CHECK: [[COMMON:%common.*]] = getelementptr i8, ptr %common,
; CHECK-NEXT: br i1 %has_left
; CHECK: store i32 1, ptr [[COMMON]]
; CHECK: %near = getelementptr i8, ptr [[COMMON]], i64 8
define ptx_kernel void @border(ptr %u, i32 %row, i32 %x, i32 %sides) {
entry:
  %i = add nsw i32 %row, %x
  %has_left = trunc i32 %sides to i1
  br i1 %has_left, label %left, label %middle
left:
  %a.wide = sext i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr %u, i64 %a.wide
  store i32 1, ptr %a.at
  br label %middle
middle:
  %has_right = icmp sgt i32 %sides, 1
  br i1 %has_right, label %right, label %done
right:
  %next = add nsw i32 %x, 2
  %j = add nsw i32 %row, %next
  %b.wide = sext i32 %j to i64
  %b.at = getelementptr inbounds i32, ptr %u, i64 %b.wide
  store i32 2, ptr %b.at
  br label %done
done:
  ret void
}

; One address twice needs no proof.
; CHECK-LABEL: @same(
; CHECK: store i32 1, ptr %common
; CHECK: store i32 2, ptr %common
define ptx_kernel void @same(ptr %u, i32 %row, i32 %x, i32 %sides) {
entry:
  %i = add i32 %row, %x
  %has_left = trunc i32 %sides to i1
  br i1 %has_left, label %left, label %middle
left:
  %a.wide = sext i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr %u, i64 %a.wide
  store i32 1, ptr %a.at
  br label %middle
middle:
  %has_right = icmp sgt i32 %sides, 1
  br i1 %has_right, label %right, label %done
right:
  %next = add i32 %x, 2
  %j = add i32 %row, %next
  %b.wide = sext i32 %i to i64
  %b.at = getelementptr inbounds i32, ptr %u, i64 %b.wide
  store i32 2, ptr %b.at
  br label %done
done:
  ret void
}

; The sums may overflow.
; CHECK-LABEL: @wraps(
; CHECK: store i32 1, ptr %a.at
; CHECK: store i32 2, ptr %b.at
define ptx_kernel void @wraps(ptr %u, i32 %row, i32 %x, i32 %sides) {
entry:
  %i = add i32 %row, %x
  %has_left = trunc i32 %sides to i1
  br i1 %has_left, label %left, label %middle
left:
  %a.wide = sext i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr %u, i64 %a.wide
  store i32 1, ptr %a.at
  br label %middle
middle:
  %has_right = icmp sgt i32 %sides, 1
  br i1 %has_right, label %right, label %done
right:
  %next = add i32 %x, 2
  %j = add i32 %row, %next
  %b.wide = sext i32 %j to i64
  %b.at = getelementptr inbounds i32, ptr %u, i64 %b.wide
  store i32 2, ptr %b.at
  br label %done
done:
  ret void
}
