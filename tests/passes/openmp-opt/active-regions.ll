; A region of one thread is active in SPMD mode alone, and the host too can ask for one thread.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@clause.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@no_clause.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@reader.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@promised.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@outside.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@seen = global i32 0

; REMARK: analysis OMP121 clause {{.*}} may call `omp_in_parallel`
define ptx_kernel void @clause(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @clause.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 1, i32 -1, ptr @asks, ptr @asks.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 no_clause {{.*}} may call `omp_in_parallel`
define ptx_kernel void @no_clause(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @no_clause.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @asks.level, ptr @asks.level.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 reader {{.*}} may call `omp_in_parallel`
define ptx_kernel void @reader(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @reader.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @reads, ptr @reads.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP120 promised
define ptx_kernel void @promised(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @promised.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @no.routines, ptr @no.routines.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP120 outside
define ptx_kernel void @outside(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @outside.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %answer = call i32 @omp_in_parallel()
  store atomic i32 %answer, ptr @seen monotonic, align 4
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 1, i32 -1, ptr @depth, ptr @depth.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @asks(ptr %tid, ptr %zero) {
  %answer = call i32 @omp_in_parallel()
  store atomic i32 %answer, ptr @seen monotonic, align 4
  ret void
}

define internal void @asks.wrapper(i16 %level, i32 %id) {
  call void @asks(ptr null, ptr null)
  ret void
}

define internal void @asks.level(ptr %tid, ptr %zero) {
  %answer = call i32 @omp_get_active_level()
  store atomic i32 %answer, ptr @seen monotonic, align 4
  ret void
}

define internal void @asks.level.wrapper(i16 %level, i32 %id) {
  call void @asks.level(ptr null, ptr null)
  ret void
}

define internal void @reads(ptr %tid, ptr %zero) {
  %answer = call i32 @only_reads()
  store atomic i32 %answer, ptr @seen monotonic, align 4
  ret void
}

define internal void @reads.wrapper(i16 %level, i32 %id) {
  call void @reads(ptr null, ptr null)
  ret void
}

define internal void @no.routines(ptr %tid, ptr %zero) {
  %answer = call i32 @only_reads() "llvm.assume"="omp_no_openmp_routines"
  store atomic i32 %answer, ptr @seen monotonic, align 4
  ret void
}

define internal void @no.routines.wrapper(i16 %level, i32 %id) {
  call void @no.routines(ptr null, ptr null)
  ret void
}

define internal void @depth(ptr %tid, ptr %zero) {
  %answer = call i32 @omp_get_level()
  store atomic i32 %answer, ptr @seen monotonic, align 4
  ret void
}

define internal void @depth.wrapper(i16 %level, i32 %id) {
  call void @depth(ptr null, ptr null)
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare i32 @omp_in_parallel()
declare i32 @omp_get_active_level()
declare i32 @omp_get_level()
declare i32 @only_reads() memory(read)

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
