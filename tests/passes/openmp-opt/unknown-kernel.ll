; A kernel that does more with the result of its start than clang does.
; CHECK: @k.env = {{.*}} { i8 1, i8 1, i8 1,
; CHECK: call i32 @omp_get_level()

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@k.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: missed UnknownKernel k The kernel does not start as
define ptx_kernel void @k(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %level = call i32 @omp_get_level()
  %sum = add i32 %level, %id
  store i32 %sum, ptr %a
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare i32 @omp_get_level()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
