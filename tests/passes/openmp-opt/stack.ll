; PIPELINE: openmp-opt<max-stack=64>
; Every thread allocates here, so shared memory is no choice.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@own.env = weak_odr constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@escapes.env = weak_odr constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP110 own Moved a globalized variable of 64 bytes
; REMARK: missed OMP112 own {{.*}} it is too large
; CHECK-LABEL: void @own(
; CHECK: %x.stack = alloca [64 x i8], align 16
; CHECK-NOT: @__kmpc_alloc_shared(i64 64)
; CHECK: @__kmpc_alloc_shared(i64 4)
define ptx_kernel void @own(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @own.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %x = call align 16 ptr @__kmpc_alloc_shared(i64 64)
  %y = call align 16 ptr @__kmpc_alloc_shared(i64 4)
  store i32 1, ptr %x
  store i32 2, ptr %y
  call void @__kmpc_free_shared(ptr %y, i64 4)
  call void @__kmpc_free_shared(ptr %x, i64 64)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: missed OMP112 escapes {{.*}} several threads may each need their own
; REMARK: missed OMP113 escapes {{.*}} the call to `keep`
define ptx_kernel void @escapes(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @escapes.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %x = call align 16 ptr @__kmpc_alloc_shared(i64 4)
  store i32 1, ptr %x
  call void @keep(ptr %x)
  call void @__kmpc_free_shared(ptr %x, i64 4)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare ptr @__kmpc_alloc_shared(i64)
declare void @__kmpc_free_shared(ptr, i64)
declare void @keep(ptr)

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
