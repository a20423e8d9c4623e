; CHECK: define internal void @k_omp_outlined_debug__(ptr %shared)
; REMARK: passed NoaliasDropped k_omp_outlined_debug__
define internal void @k_omp_outlined_debug__(ptr noalias %shared) {
  store i32 1, ptr %shared
  ret void
}

; The user's own `restrict` stays.
; CHECK: define internal void @helper(ptr noalias %out)
; REMARK-NOT: NoaliasDropped
define internal void @helper(ptr noalias %out) {
  store i32 2, ptr %out
  ret void
}

define ptx_kernel void @k(ptr %a) {
  call void @k_omp_outlined_debug__(ptr %a)
  call void @helper(ptr %a)
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
