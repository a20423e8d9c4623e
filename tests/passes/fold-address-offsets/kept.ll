; REMARK-NOT: OffsetsFolded

; For i = 2^32 - 1, element i + 1 is element 0.
; CHECK-LABEL: @wraps(
; CHECK: %b = load i32, ptr %b.at
define ptx_kernel void @wraps(ptr %u, ptr %out, i32 %n, i32 %m) {
  %i = add i32 %n, %m
  %j = add i32 %i, 1
  %a.wide = zext i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr %u, i64 %a.wide
  %a = load i32, ptr %a.at
  %b.wide = zext i32 %j to i64
  %b.at = getelementptr inbounds i32, ptr %u, i64 %b.wide
  %b = load i32, ptr %b.at
  %r = sub i32 %a, %b
  store i32 %r, ptr %out
  ret void
}

; nsw says nothing of the unsigned value.
; CHECK-LABEL: @wrong_flag(
; CHECK: %b = load i32, ptr %b.at
define ptx_kernel void @wrong_flag(ptr %u, ptr %out, i32 %n, i32 %m) {
  %i = add i32 %n, %m
  %j = add nsw i32 %i, 1
  %a.wide = zext i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr %u, i64 %a.wide
  %a = load i32, ptr %a.at
  %b.wide = zext i32 %j to i64
  %b.at = getelementptr inbounds i32, ptr %u, i64 %b.wide
  %b = load i32, ptr %b.at
  %r = sub i32 %a, %b
  store i32 %r, ptr %out
  ret void
}

; A negative i extends in two ways.
; CHECK-LABEL: @mixed(
; CHECK: %b = load i32, ptr %b.at
define ptx_kernel void @mixed(ptr %u, ptr %out, i32 %n, i32 %m) {
  %i = add i32 %n, %m
  %j = add nuw nsw i32 %i, 1
  %a.wide = sext i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr %u, i64 %a.wide
  %a = load i32, ptr %a.at
  %b.wide = zext i32 %j to i64
  %b.at = getelementptr inbounds i32, ptr %u, i64 %b.wide
  %b = load i32, ptr %b.at
  %r = sub i32 %a, %b
  store i32 %r, ptr %out
  ret void
}

; i may be 2^32 - 1.
; CHECK-LABEL: @one_natural(
; CHECK: %b = load i32, ptr %b.at
define ptx_kernel void @one_natural(ptr %u, ptr %out, i32 %n, i32 %m) {
  %i = add i32 %n, %m
  %j = add i32 %i, 1
  %a.wide = zext i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr %u, i64 %a.wide
  %a = load i32, ptr %a.at
  %b.wide = zext nneg i32 %j to i64
  %b.at = getelementptr inbounds i32, ptr %u, i64 %b.wide
  %b = load i32, ptr %b.at
  %r = sub i32 %a, %b
  store i32 %r, ptr %out
  ret void
}

; This `or` is no sum.
; CHECK-LABEL: @overlapping_bits(
; CHECK: %b = load i32, ptr %b.at
define ptx_kernel void @overlapping_bits(ptr %u, ptr %out, i32 %n, i32 %m) {
  %i = and i32 %n, 63
  %j = or i32 %i, 1
  %a.wide = zext i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr %u, i64 %a.wide
  %a = load i32, ptr %a.at
  %b.wide = zext i32 %j to i64
  %b.at = getelementptr inbounds i32, ptr %u, i64 %b.wide
  %b = load i32, ptr %b.at
  %r = sub i32 %a, %b
  store i32 %r, ptr %out
  ret void
}

; No instruction holds this offset.
; CHECK-LABEL: @far(
; CHECK: %b = load i32, ptr %b.at
define ptx_kernel void @far(ptr %u, ptr %out, i32 %n, i32 %m) {
  %i = and i32 %n, 63
  %j = add nsw i32 %i, 4000000
  %a.wide = sext i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr %u, i64 %a.wide
  %a = load i32, ptr %a.at
  %b.wide = sext i32 %j to i64
  %b.at = getelementptr inbounds i32, ptr %u, i64 %b.wide
  %b = load i32, ptr %b.at
  %r = sub i32 %a, %b
  store i32 %r, ptr %out
  ret void
}
