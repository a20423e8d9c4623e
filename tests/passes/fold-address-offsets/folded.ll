@tile = internal addrspace(3) global [256 x i32] undef

; The constant lies deep in sums that cannot overflow.
; CHECK-LABEL: @signed(
; CHECK: %near = getelementptr i8, ptr %a.at, i64 -800
; CHECK-NEXT: %b = load i32, ptr %near
; REMARK: passed OffsetsFolded signed Found 1 address offset
define ptx_kernel void @signed(ptr %u, ptr %out, i32 %n, i32 %m) {
  %i = add nsw i32 %n, %m
  %up = add nsw i32 %n, -200
  %j = add nsw i32 %m, %up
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

; The same, unsigned.
; CHECK-LABEL: @unsigned(
; CHECK: %near = getelementptr i8, ptr %a.at, i64 12
; CHECK-NEXT: %b = load i32, ptr %near
; REMARK: passed OffsetsFolded unsigned Found 1 address offset
define ptx_kernel void @unsigned(ptr %u, ptr %out, i32 %n, i32 %m) {
  %i = mul nuw i32 %n, 3
  %up = add nuw i32 %n, 1
  %j = mul nuw i32 %up, 3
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

; The sums may wrap, but neither index is negative.
; CHECK-LABEL: @natural(
; CHECK: %near = getelementptr i8, ptr %a.at, i64 28
; CHECK-NEXT: %b = load i32, ptr %near
; REMARK: passed OffsetsFolded natural Found 1 address offset
define ptx_kernel void @natural(ptr %u, ptr %out, i32 %n, i32 %m) {
  %i = add i32 %n, %m
  %up = add i32 %n, 7
  %j = add i32 %up, %m
  %a.wide = zext nneg i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr %u, i64 %a.wide
  %a = load i32, ptr %a.at
  %b.wide = zext nneg i32 %j to i64
  %b.at = getelementptr inbounds i32, ptr %u, i64 %b.wide
  %b = load i32, ptr %b.at
  %r = sub i32 %a, %b
  store i32 %r, ptr %out
  ret void
}

; A range stands in for the flag.
; CHECK-LABEL: @bounded(
; CHECK: %near = getelementptr i8, ptr %a.at, i64 -4
; CHECK-NEXT: %b = load i32, ptr %near
; REMARK: passed OffsetsFolded bounded Found 1 address offset
define ptx_kernel void @bounded(ptr %u, ptr %out, i32 %n, i32 %m) {
  %i = ashr i32 %n, 1
  %j = add i32 %i, -1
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

; In shared memory only the low 32 bits count.
; CHECK-LABEL: @shared(
; CHECK: %near = getelementptr i8, ptr %a.at, i64 4
; CHECK-NEXT: %b = load i32, ptr %near
; REMARK: passed OffsetsFolded shared Found 1 address offset
define ptx_kernel void @shared(ptr %u, ptr %out, i32 %n, i32 %m) {
  store i32 %n, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  %i = add i32 %n, %m
  %j = add i32 %i, 1
  %a.wide = zext i32 %i to i64
  %a.at = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %a.wide
  %a = load i32, ptr %a.at
  %b.wide = sext i32 %j to i64
  %b.at = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %b.wide
  %b = load i32, ptr %b.at
  %r = sub i32 %a, %b
  store i32 %r, ptr %out
  ret void
}
