; A function is the runtime's only by its exact name and number of arguments.
; UNVERIFIED: the simulator makes up no function whose name is reserved for the runtime

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@prefix.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@reserved.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@arity.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@exact.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: analysis OMP133 prefix {{.*}} `omp_scale_rows`
define ptx_kernel void @prefix(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @prefix.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @omp_scale_rows(ptr %a)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP133 reserved {{.*}} `__kmpc_yet_to_come`
define ptx_kernel void @reserved(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @reserved.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_yet_to_come()
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP133 arity {{.*}} `omp_get_level`
; CHECK: %level = call i32 @omp_get_level(ptr %a)
define ptx_kernel void @arity(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @arity.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %level = call i32 @omp_get_level(ptr %a)
  store i32 %level, ptr %a
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP120 exact
define ptx_kernel void @exact(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @exact.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %t = call i32 @omp_get_thread_num()
  store i32 %t, ptr %a
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare i32 @omp_get_thread_num()
declare i32 @omp_get_level(ptr)
declare void @omp_scale_rows(ptr)
declare void @__kmpc_yet_to_come()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
