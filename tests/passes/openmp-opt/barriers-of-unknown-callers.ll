; With its callers unknown, a function has no mode and no barriers at its ends.

; One of two aligned barriers is enough.
; CHECK-LABEL: define void @aligned(
; CHECK-COUNT-1: call void @__kmpc_barrier_simple_spmd(
; CHECK-NOT: call void @__kmpc_barrier_simple_spmd(
define void @aligned(ptr %a) convergent {
  %old = atomicrmw add ptr %a, i32 1 monotonic
  call void @__kmpc_barrier_simple_spmd(ptr null, i32 0)
  call void @__kmpc_barrier_simple_spmd(ptr null, i32 0)
  ret void
}

; Each may order what a caller does.
; CHECK-LABEL: define void @apart(
; CHECK-COUNT-2: call void @__kmpc_barrier_simple_spmd(
; CHECK-NOT: call void @__kmpc_barrier_simple_spmd(
define void @apart(ptr %a) convergent {
  call void @__kmpc_barrier_simple_spmd(ptr null, i32 0)
  %old = atomicrmw add ptr %a, i32 1 monotonic
  call void @__kmpc_barrier_simple_spmd(ptr null, i32 0)
  ret void
}

; Other threads may pair these with barriers elsewhere.
; CHECK-LABEL: define void @unaligned(
; CHECK-COUNT-2: call void @__kmpc_barrier(
; CHECK-NOT: call void @__kmpc_barrier(
define void @unaligned(ptr %a) convergent {
  call void @__kmpc_barrier(ptr null, i32 0)
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}

declare void @__kmpc_barrier(ptr, i32) convergent
declare void @__kmpc_barrier_simple_spmd(ptr, i32) convergent

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
