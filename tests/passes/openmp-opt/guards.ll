; All threads run the sequential code, and thread 0 makes its writes.
; CHECK: @write.env = {{.*}} { i8 0, i8 0, i8 3,
; CHECK: @old.broadcast = internal addrspace(3) global i32 poison

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@write.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@read_first.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@broadcast.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@no_region.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP120 write {{.*}} with 1 guard
; CHECK-LABEL: void @write(
; CHECK-NOT: @__kmpc_barrier_simple_spmd
; CHECK: guarded:
; CHECK-NEXT: store i32 1, ptr %a
; CHECK: call void @__kmpc_parallel_60({{.*}} ptr @fill, ptr null,
define ptx_kernel void @write(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @write.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  store i32 1, ptr %a
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @fill, ptr @fill.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; The others must have read the old value before thread 0 overwrites it.
; CHECK-LABEL: void @read_first(
; CHECK: load i32, ptr %a
; CHECK: call void @__kmpc_barrier_simple_spmd(
; CHECK: guarded:
define ptx_kernel void @read_first(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @read_first.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %old = load i32, ptr %a
  %new = add i32 %old, 1
  store i32 %new, ptr %a
  %wide = zext i32 %old to i64
  %value = inttoptr i64 %wide to ptr
  store ptr %value, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @record, ptr @record.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: void @broadcast(
; CHECK: %old = atomicrmw
; CHECK-NEXT: store i32 %old, ptr addrspace(3) @old.broadcast
; CHECK: call void @__kmpc_barrier_simple_spmd(
; CHECK-NEXT: load i32, ptr addrspace(3) @old.broadcast
define ptx_kernel void @broadcast(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @broadcast.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %old = atomicrmw add ptr %a, i32 1 monotonic
  %wide = zext i32 %old to i64
  %value = inttoptr i64 %wide to ptr
  store ptr %value, ptr %slots
  call void @__kmpc_parallel_51(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @record, ptr @record.wrapper, ptr %slots, i64 1)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP120 no_region {{.*}} thread 0 does all the work
; CHECK-LABEL: void @no_region(
; CHECK-NOT: @__kmpc_barrier_simple_spmd
; CHECK: ret void
define ptx_kernel void @no_region(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @no_region.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %old = atomicrmw add ptr %a, i32 1 monotonic
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

@out = global [128 x ptr] zeroinitializer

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

define internal void @record(ptr %tid, ptr %zero, ptr %value) {
  %t = call i32 @omp_get_thread_num()
  %mine = getelementptr ptr, ptr @out, i32 %t
  store ptr %value, ptr %mine
  ret void
}

define internal void @record.wrapper(i16 %level, i32 %id) {
  %cell = alloca ptr
  call void @__kmpc_get_shared_variables(ptr %cell)
  %slots = load ptr, ptr %cell
  %first = load ptr, ptr %slots
  call void @record(ptr null, ptr null, ptr %first)
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64)
declare void @__kmpc_get_shared_variables(ptr)
declare i32 @omp_get_thread_num()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
