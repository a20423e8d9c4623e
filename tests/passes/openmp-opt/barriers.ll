; Of four barriers, only one lies between a write and another thread's read.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@k.env = weak_odr constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@generic.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

define ptx_kernel void @k(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @exchange, ptr null, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; In generic mode a barrier is not aligned, and stays.
define ptx_kernel void @generic(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @generic.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @no_parallelism()
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @meeting, ptr @meeting.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP190 exchange
; CHECK-LABEL: define internal void @exchange(
; CHECK-NOT: @__kmpc_barrier(
; CHECK: store i32
; CHECK-NEXT: call void @__kmpc_barrier(
; CHECK-NEXT: load i32
; CHECK-NOT: @__kmpc_barrier(
define internal void @exchange(ptr %tid, ptr %zero, ptr %a) {
  call void @__kmpc_barrier(ptr null, i32 0)
  %t = call i32 @omp_get_thread_num()
  %mine = getelementptr i32, ptr %a, i32 %t
  %result = getelementptr i32, ptr %mine, i32 128
  store i32 7, ptr %mine
  call void @__kmpc_barrier(ptr null, i32 0)
  call void @__kmpc_barrier(ptr null, i32 0)
  %v = load i32, ptr %a
  store i32 %v, ptr %result
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}

; CHECK-LABEL: define internal void @meeting(
; CHECK: call void @__kmpc_barrier(
define internal void @meeting(ptr %tid, ptr %zero) {
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}

define internal void @meeting.wrapper(i16 %level, i32 %id) {
  call void @meeting(ptr null, ptr null)
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_barrier(ptr, i32) convergent
declare i32 @omp_get_thread_num()
declare void @no_parallelism() "llvm.assume"="omp_no_parallelism"

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
