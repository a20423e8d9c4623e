; What a function does with each pointer that it is given.

@kept = global ptr null

declare void @unknown(ptr)

; CHECK: @reads(ptr readonly captures(none) %p)
; REMARK: passed AttributesAdded reads Added 4 attributes.
define i32 @reads(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: @writes_through_a_spill(ptr captures(none) %p)
define void @writes_through_a_spill(ptr %p) {
  %spill = alloca ptr
  store ptr %p, ptr %spill
  %copy = load ptr, ptr %spill
  store i32 1, ptr %copy
  ret void
}

; The two pointers change places on the way down.
; CHECK: @swaps(ptr captures(none) %a, ptr captures(none) %b, ptr readonly captures(none) %c,
define void @swaps(ptr %a, ptr %b, ptr %c, i1 %again) {
  br i1 %again, label %more, label %done
more:
  call void @swaps(ptr %b, ptr %a, ptr %c, i1 false)
  ret void
done:
  %v = load i32, ptr %c
  store i32 %v, ptr %a
  ret void
}

; CHECK: @keeps_further_down(ptr %a, ptr %b, i1 %again)
define void @keeps_further_down(ptr %a, ptr %b, i1 %again) {
  br i1 %again, label %more, label %done
more:
  call void @keeps_further_down(ptr %b, ptr %a, i1 false)
  ret void
done:
  store ptr %a, ptr @kept
  ret void
}

; CHECK: @hands_back(ptr %p, ptr captures(none) %slot)
define void @hands_back(ptr %p, ptr %slot) {
  store ptr %p, ptr %slot
  ret void
}

; CHECK: @returns(ptr %p)
define ptr @returns(ptr %p) {
  ret ptr %p
}

; CHECK: @compares(ptr readonly %a, ptr readonly %b)
define i1 @compares(ptr %a, ptr %b) {
  %same = icmp eq ptr %a, %b
  ret i1 %same
}

; CHECK: @gives_away(ptr %p)
define void @gives_away(ptr %p) {
  call void @unknown(ptr %p)
  ret void
}
