; Regions that the runtime would get wrong in SPMD mode.
; REMARK-NOT: OMP120

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@conditional.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@nested.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@control_variable.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@few_threads.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: analysis OMP121 conditional {{.*}} has an `if` clause
define ptx_kernel void @conditional(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @conditional.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %if = load i32, ptr %a
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 %if, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 nested {{.*}} may hold a nested region
define ptx_kernel void @nested(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @nested.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @outer, ptr @outer.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; It starts no region, but may set a control variable, to the same effect.
; REMARK: analysis OMP121 control_variable {{.*}} may hold a nested region
define ptx_kernel void @control_variable(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @control_variable.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @calling, ptr @calling.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @calling, ptr @calling.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 few_threads {{.*}} has a `num_threads` clause
; REMARK-NOT: OMP120
define ptx_kernel void @few_threads(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @few_threads.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 32, i32 -1, ptr @meeting, ptr @meeting.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @empty(ptr %tid, ptr %zero) {
  ret void
}

define internal void @empty.wrapper(i16 %level, i32 %id) {
  call void @empty(ptr null, ptr null)
  ret void
}

define internal void @outer(ptr %tid, ptr %zero) {
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  ret void
}

define internal void @outer.wrapper(i16 %level, i32 %id) {
  call void @outer(ptr null, ptr null)
  ret void
}

define internal void @calling(ptr %tid, ptr %zero) {
  call void @no_parallelism()
  ret void
}

define internal void @calling.wrapper(i16 %level, i32 %id) {
  call void @calling(ptr null, ptr null)
  ret void
}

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
declare void @no_parallelism() "llvm.assume"="omp_no_parallelism"

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
