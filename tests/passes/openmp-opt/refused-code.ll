; Sequential code that can neither be repeated nor guarded.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@call.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@either.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@lends.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@warp.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@recursion.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@tail_call.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: analysis OMP121 call {{.*}} the call to `no_parallelism` may use OpenMP
define ptx_kernel void @call(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @call.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @no_parallelism()
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 either {{.*}} may write either the stack or the team's memory
define ptx_kernel void @either(ptr %launch, ptr %a) {
  %x = alloca i32
  %id = call i32 @__kmpc_target_init(ptr @either.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %c = load i1, ptr %a
  %p = select i1 %c, ptr %x, ptr %a
  store i32 1, ptr %p
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 lends {{.*}} may write the stack
define ptx_kernel void @lends(ptr %launch, ptr %a) {
  %x = alloca i32
  %id = call i32 @__kmpc_target_init(ptr @lends.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @fill(ptr %x)
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 warp {{.*}} involves other threads
define ptx_kernel void @warp(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @warp.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @llvm.nvvm.bar.warp.sync(i32 1)
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 recursion {{.*}} is recursive
define ptx_kernel void @recursion(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @recursion.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @descend(ptr %a, i1 true)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @descend(ptr %a, i1 %again) {
  store i1 %again, ptr %a
  br i1 %again, label %deeper, label %done
deeper:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @descend(ptr %a, i1 false)
  br label %done
done:
  ret void
}

define ptx_kernel void @tail_call(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @tail_call.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @ends_in_call()
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 ends_in_call {{.*}} must end its function
define internal void @ends_in_call() {
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  musttail call void @no_openmp()
  ret void
}

define internal void @empty(ptr %tid, ptr %zero) {
  ret void
}

define internal void @empty.wrapper(i16 %level, i32 %id) {
  call void @empty(ptr null, ptr null)
  ret void
}

declare void @fill(ptr captures(none)) "llvm.assume"="omp_no_openmp"

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @no_openmp() "llvm.assume"="omp_no_openmp"
declare void @no_parallelism() "llvm.assume"="omp_no_parallelism"

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
