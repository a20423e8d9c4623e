; The workers of a kernel that stays generic call its regions directly.
; CHECK: @direct.env = {{.*}} { i8 0, i8 0, i8 1,
; CHECK: @fallback.env = {{.*}} { i8 0, i8 1, i8 1,
; CHECK: @fill.wrapper.id = private addrspace(1) constant i8 0
; CHECK-NOT: .id =

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@direct.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@fallback.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@no_region.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP131 direct The workers call 2 regions directly
; REMARK-NOT: OMP132
; CHECK-LABEL: void @direct(
; CHECK: icmp eq ptr %work, addrspacecast (ptr addrspace(1) @fill.wrapper.id to ptr)
; CHECK-NOT: call void %work(
define ptx_kernel void @direct(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @direct.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @no_parallelism()
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @fill, ptr @fill.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @common, ptr @common.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP131 fallback
; REMARK: analysis OMP132 fallback
; REMARK: analysis OMP133 fallback {{.*}} the call to `unknown`
; CHECK-LABEL: void @fallback(
; CHECK: icmp eq ptr %work, @common.wrapper
; CHECK: call void %work(
define ptx_kernel void @fallback(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @fallback.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @unknown()
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @common, ptr @common.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @listed, ptr @listed.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP130 no_region
; CHECK-LABEL: void @no_region(
; CHECK-NOT: call {{.*}}@__kmpc_kernel_parallel
define ptx_kernel void @no_region(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @no_region.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @no_parallelism()
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

@list = constant ptr @listed.wrapper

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

; REMARK: analysis OMP102 common.wrapper
define internal void @common(ptr %tid, ptr %zero) {
  call void @no_openmp()
  ret void
}

define internal void @common.wrapper(i16 %level, i32 %id) {
  call void @common(ptr null, ptr null)
  ret void
}

; REMARK: analysis OMP101 listed.wrapper
define internal void @listed(ptr %tid, ptr %zero) {
  ret void
}

define internal void @listed.wrapper(i16 %level, i32 %id) {
  call void @listed(ptr null, ptr null)
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_get_shared_variables(ptr)
declare i32 @omp_get_thread_num()
declare void @unknown()
declare void @no_openmp() "llvm.assume"="omp_no_openmp"
declare void @no_parallelism() "llvm.assume"="omp_no_parallelism"

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
