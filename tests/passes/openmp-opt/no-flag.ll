; Without the `openmp` flag, the runtime's names mean nothing.
; CHECK: @k.env = {{.*}} { i8 1, i8 1, i8 1,
; CHECK: call i32 @omp_get_level()
; REMARK-NOT: OMP

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@k.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

define ptx_kernel void @k(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %level = call i32 @omp_get_level()
  store i32 %level, ptr %a
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare i32 @omp_get_level()
