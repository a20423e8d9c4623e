; A function that the runtime calls back may start a region, which needs workers.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@forking.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@plain.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@pointer.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@count = global i32 0

; REMARK: passed OMP131 forking The workers call 1 region directly
; REMARK-NOT: OMP132
define ptx_kernel void @forking(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @forking.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_distribute_static_loop_4u(ptr null, ptr @forks, ptr null, i32 2, i32 0, i8 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP130 plain
define ptx_kernel void @plain(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @plain.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_distribute_static_loop_4u(ptr null, ptr @counts, ptr null, i32 2, i32 0, i8 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP132 pointer
define ptx_kernel void @pointer(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @pointer.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %is.null = icmp eq ptr %a, null
  %body = select i1 %is.null, ptr @counts, ptr @forks
  call void @__kmpc_distribute_static_loop_4u(ptr null, ptr %body, ptr null, i32 2, i32 0, i8 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @forks(i32 %i, ptr %values) {
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @region.wrapper, ptr null, i64 0, i32 0)
  ret void
}

define internal void @counts(i32 %i, ptr %values) {
  %old = atomicrmw add ptr @count, i32 1 monotonic
  ret void
}

define internal void @region(ptr %tid, ptr %zero) {
  call void @counts(i32 0, ptr null)
  ret void
}

define internal void @region.wrapper(i16 %level, i32 %id) {
  call void @region(ptr null, ptr null)
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_distribute_static_loop_4u(ptr, ptr, ptr, i32, i32, i8)

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
