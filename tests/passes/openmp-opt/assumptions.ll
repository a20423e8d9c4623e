; An assumption covers the unknown code that a function leads to, but not its own writes.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@inherited.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@defined.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP120 inherited
; CHECK-LABEL: void @inherited(
; CHECK: guarded:
; CHECK-NEXT: call void @no_openmp()
; CHECK-NEXT: call void @promises()
define ptx_kernel void @inherited(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @inherited.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @no_openmp()
  call void @promises()
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @fill, ptr @fill.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP120 defined
define ptx_kernel void @defined(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @defined.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @amenable_helper(ptr %a)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @promises() "llvm.assume"="omp_no_openmp" {
  call void @between()
  ret void
}

define internal void @between() {
  call void @unknown()
  ret void
}

; CHECK-LABEL: define internal void @amenable_helper(
; CHECK: guarded:
; CHECK-NEXT: atomicrmw
define internal void @amenable_helper(ptr %a) "llvm.assume"="ompx_spmd_amenable" {
  %old = atomicrmw add ptr %a, i32 1 monotonic
  %slots = alloca ptr
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @fill, ptr @fill.wrapper, ptr %slots, i64 1, i32 0)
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
  %cell = alloca ptr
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
declare i32 @omp_get_thread_num()
declare void @unknown()
declare void @no_openmp() "llvm.assume"="omp_no_openmp"

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
