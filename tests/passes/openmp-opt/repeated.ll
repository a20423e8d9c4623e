; What every thread runs, with no guard.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@own_copy.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@volatile_local.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@orphaned.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP110 own_copy {{.*}} 16 bytes
; REMARK: passed OMP120 own_copy {{.*}} with 0 guards
define ptx_kernel void @own_copy(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @own_copy.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %table = call align 16 ptr @__kmpc_alloc_shared(i64 16)
  store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr %table
  store ptr %table, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @look_up, ptr @look_up.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_free_shared(ptr %table, i64 16)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; Only the load, which might differ between threads, is guarded.
; REMARK: passed OMP120 volatile_local {{.*}} with 1 guard
define ptx_kernel void @volatile_local(ptr %launch, ptr %a) {
  %x = alloca i32
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @volatile_local.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  store volatile i32 5, ptr %x
  %v = load volatile i32, ptr %x
  store i32 %v, ptr %a
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @fill, ptr @fill.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP120 orphaned {{.*}} with 1 guard
define ptx_kernel void @orphaned(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @orphaned.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %is.chosen = call i32 @__kmpc_single(ptr null, i32 0)
  store i32 %is.chosen, ptr %a
  call void @__kmpc_flush(ptr null)
  call void @__kmpc_end_single(ptr null, i32 0)
  call void @__kmpc_barrier(ptr null, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

@out = global [128 x i32] zeroinitializer

define internal void @look_up(ptr %tid, ptr %zero, ptr %table) {
  %t = call i32 @omp_get_thread_num()
  %mine = getelementptr [64 x i32], ptr @out, i32 1, i32 %t
  %i = and i32 %t, 3
  %at = getelementptr i32, ptr %table, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %mine
  ret void
}

define internal void @look_up.wrapper(i16 %level, i32 %id) {
  %cell = alloca ptr
  call void @__kmpc_get_shared_variables(ptr %cell)
  %slots = load ptr, ptr %cell
  %first = load ptr, ptr %slots
  call void @look_up(ptr null, ptr null, ptr %first)
  ret void
}

define internal void @fill(ptr %tid, ptr %zero, ptr %a) {
  %t = call i32 @omp_get_thread_num()
  %mine = getelementptr [64 x i32], ptr %a, i32 1, i32 %t
  %v = load i32, ptr %a
  store i32 %v, ptr %mine
  ret void
}

define internal void @fill.wrapper(i16 %level, i32 %id) {
  %cell = alloca ptr
  call void @__kmpc_get_shared_variables(ptr %cell)
  %slots = load ptr, ptr %cell
  %first = load ptr, ptr %slots
  call void @fill(ptr null, ptr null, ptr %first)
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_get_shared_variables(ptr)
declare ptr @__kmpc_alloc_shared(i64)
declare void @__kmpc_free_shared(ptr, i64)
declare void @__kmpc_barrier(ptr, i32) convergent
declare i32 @__kmpc_single(ptr, i32)
declare void @__kmpc_end_single(ptr, i32)
declare void @__kmpc_flush(ptr)
declare i32 @omp_get_thread_num()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
