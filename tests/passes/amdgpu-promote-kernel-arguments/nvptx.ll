; Under this name, the pass is for AMDGPU only.

; CHECK: store i32 1, ptr %row
; REMARK: OtherTarget
define ptx_kernel void @k(ptr %table) {
  %row = load ptr, ptr %table
  store i32 1, ptr %row
  ret void
}
