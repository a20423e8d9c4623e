; A block whose address is taken must stay for as long as its function does.
; UNVERIFIED: the simulator has no addresses for blocks

; CHECK-NOT: @unused
define internal ptr @unused() {
  br label %here
here:
  ret ptr blockaddress(@unused, %here)
}

; CHECK-LABEL: @k(
; CHECK: never_run:
; CHECK-NEXT: unreachable
define ptx_kernel void @k(ptr %out) {
  store ptr blockaddress(@k, %never_run), ptr %out
  ret void
never_run:
  ret void
}
