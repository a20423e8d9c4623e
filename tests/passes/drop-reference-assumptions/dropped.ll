; The user's own assumption stays.
; CHECK-LABEL: @k(
; CHECK-NOT: "align"(ptr %a
; CHECK: "align"(ptr %b
define ptx_kernel void @k(ptr %a, ptr %b) {
  call void @llvm.assume(i1 true) "warpopt-reference" [ "align"(ptr %a, i64 16) ]
  call void @llvm.assume(i1 true) [ "align"(ptr %b, i64 16) ]
  store i32 1, ptr %a
  ret void
}
