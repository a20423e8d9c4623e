; A helper is guarded whole if it can be, and else within a copy that nothing else runs.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@whole.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@both_ways.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; CHECK-LABEL: void @whole(
; CHECK: guarded:
; CHECK-NEXT: call void @set(
define ptx_kernel void @whole(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @whole.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @set(ptr %a)
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @fill, ptr @fill.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; @next needs a guard within for the first call, and also runs under the second call's guard.
; REMARK: passed OMP120 both_ways {{.*}} with 2 guards
; CHECK-LABEL: void @both_ways(
; CHECK: call ptr @next.sequential(
define ptx_kernel void @both_ways(ptr %launch, ptr %a) {
  %pair = alloca [2 x i32]
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @both_ways.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  store i64 1, ptr %pair, align 4
  %second = call ptr @next(ptr %pair)
  %v = load i32, ptr %second
  store i32 %v, ptr %a
  call void @skip(ptr %a)
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @fill, ptr @fill.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

@count = global i32 0

define internal void @set(ptr %a) {
  store i32 3, ptr %a
  ret void
}

define internal ptr @next(ptr %p) {
  %old = atomicrmw add ptr @count, i32 1 monotonic
  %next = getelementptr i32, ptr %p, i32 1
  ret ptr %next
}

define internal void @skip(ptr %a) {
  %next = call ptr @next(ptr %a)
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
declare i32 @omp_get_thread_num()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
