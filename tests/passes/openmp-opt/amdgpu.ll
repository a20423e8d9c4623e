; ARCH: gfx90a
; The stack is a space of its own, and a wave has 64 lanes.
; CHECK: @spmdized.env = {{.*}} { i8 0, i8 0, i8 3,
; CHECK: @team.shared = internal addrspace(3) global [512 x i8]

target triple = "amdgcn-amd-amdhsa"

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@spmdized.env = weak_odr addrspace(1) constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@generic.env = weak_odr addrspace(1) constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP120 spmdized
; CHECK-LABEL: void @spmdized(
; CHECK: %own.stack = alloca [4 x i8], align 16, addrspace(5)
; CHECK: guarded:
define amdgpu_kernel void @spmdized(ptr %launch, ptr %a) {
  %slots.own = alloca ptr, addrspace(5)
  %id = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @spmdized.env to ptr), ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %team = call align 16 ptr @__kmpc_alloc_shared(i64 512)
  %own = call align 16 ptr @__kmpc_alloc_shared(i64 4)
  store i32 5, ptr %own
  %five = load i32, ptr %own
  store i32 %five, ptr %team
  %slots = addrspacecast ptr addrspace(5) %slots.own to ptr
  store ptr %team, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @fill, ptr @fill.wrapper, ptr %slots, i64 1, i32 0)
  %result = getelementptr i32, ptr %team, i32 64
  %v = load i32, ptr %result
  store i32 %v, ptr %a
  call void @__kmpc_free_shared(ptr %own, i64 4)
  call void @__kmpc_free_shared(ptr %team, i64 512)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP131 generic
; CHECK-LABEL: void @generic(
; CHECK: %work.cell = alloca ptr, align 8, addrspace(5)
; CHECK: call void @fill.wrapper(
define amdgpu_kernel void @generic(ptr %launch, ptr %a) {
  %slots.own = alloca ptr, addrspace(5)
  %id = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @generic.env to ptr), ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @no_parallelism()
  %slots = addrspacecast ptr addrspace(5) %slots.own to ptr
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @fill, ptr @fill.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @fill(ptr %tid, ptr %zero, ptr %a) {
  %t = call i32 @omp_get_thread_num()
  %mine = getelementptr [64 x i32], ptr %a, i32 1, i32 %t
  %v = load i32, ptr %a
  store i32 %v, ptr %mine
  ret void
}

define internal void @fill.wrapper(i16 %level, i32 %id) {
  %cell.own = alloca ptr, addrspace(5)
  %cell = addrspacecast ptr addrspace(5) %cell.own to ptr
  call void @__kmpc_get_shared_variables(ptr %cell)
  %slots = load ptr, ptr %cell
  %first = load ptr, ptr %slots
  call void @fill(ptr null, ptr null, ptr %first)
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_get_shared_variables(ptr)
declare ptr @__kmpc_alloc_shared(i64)
declare void @__kmpc_free_shared(ptr, i64)
declare i32 @omp_get_thread_num()
declare void @no_parallelism() "llvm.assume"="omp_no_parallelism"

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
