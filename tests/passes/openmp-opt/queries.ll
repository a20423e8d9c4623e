; A query is folded where all that reach it agree, and else made once.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@k.env = weak_odr constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP180 k Replaced __kmpc_is_spmd_exec_mode with 1
; REMARK: passed OMP180 k Replaced omp_get_level with 0
; REMARK: passed OMP170 k Made 2 calls of omp_get_team_num into one
; CHECK-LABEL: void @k(
; CHECK: user:
; CHECK-NEXT: call i32 @omp_get_team_num()
; CHECK-NEXT: %most = call i32 @omp_get_max_threads()
; CHECK-NEXT: %most.again = call i32 @omp_get_max_threads()
; CHECK-NEXT: call void @show(i8 1, i32 0, i32 %team, i32 %team)
define ptx_kernel void @k(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %mode = call i8 @__kmpc_is_spmd_exec_mode()
  %level = call i32 @omp_get_level()
  %most = call i32 @omp_get_max_threads()
  %most.again = call i32 @omp_get_max_threads()
  %team = call i32 @omp_get_team_num()
  %team.again = call i32 @omp_get_team_num()
  call void @show(i8 %mode, i32 %level, i32 %team, i32 %team.again)
  %either = call i32 @either_level()
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @body, ptr null, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: define internal void @body(
; CHECK: call void @show(i8 0, i32 1, i32 %t, i32 %either)
define internal void @body(ptr %tid, ptr %zero) {
  %level = call i32 @omp_get_level()
  %t = call i32 @omp_get_thread_num()
  %either = call i32 @either_level()
  call void @show(i8 0, i32 %level, i32 %t, i32 %either)
  ret void
}

; CHECK-LABEL: define internal i32 @either_level(
; CHECK: call i32 @omp_get_level()
define internal i32 @either_level() {
  %level = call i32 @omp_get_level()
  ret i32 %level
}

declare void @show(i8, i32, i32, i32)

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare i8 @__kmpc_is_spmd_exec_mode()
declare i32 @omp_get_thread_num()
declare i32 @omp_get_level()
declare i32 @omp_get_team_num()
declare i32 @omp_get_max_threads()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
