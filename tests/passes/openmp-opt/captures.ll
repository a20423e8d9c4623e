; A small variable that a region only reads goes by value.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@read.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@written.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@published.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed CaptureByValue read
; REMARK: passed OMP110 read
; CHECK-LABEL: void @read(
; CHECK: %captured = load i32, ptr %x.stack
define ptx_kernel void @read(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @read.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %x = call align 16 ptr @__kmpc_alloc_shared(i64 4)
  %v = load i32, ptr %a
  store i32 %v, ptr %x
  store ptr %x, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @reader, ptr @reader.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_free_shared(ptr %x, i64 4)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK-NOT: CaptureByValue
; REMARK: passed OMP111 written
define ptx_kernel void @written(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @written.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %x = call align 16 ptr @__kmpc_alloc_shared(i64 4)
  store ptr %x, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @writer, ptr @writer.wrapper, ptr %slots, i64 1, i32 0)
  %v = load i32, ptr %x
  store i32 %v, ptr %a
  call void @__kmpc_free_shared(ptr %x, i64 4)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; The region writes it too, through a function and an address that it finds in variables.
; REMARK-NOT: CaptureByValue
; REMARK: passed OMP111 published
define ptx_kernel void @published(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @published.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %x = call align 16 ptr @__kmpc_alloc_shared(i64 4)
  store i32 1, ptr %x
  store ptr %x, ptr addrspace(3) @address
  store ptr @overwrite, ptr addrspace(3) @action
  store ptr %x, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 1, i32 -1, ptr @actor, ptr @actor.wrapper, ptr %slots, i64 1, i32 0)
  call void @__kmpc_free_shared(ptr %x, i64 4)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

@address = internal addrspace(3) global ptr poison
@action = internal addrspace(3) global ptr poison
@out = global [128 x i32] zeroinitializer

; CHECK-LABEL: define internal void @reader(
; CHECK: store ptr %x, ptr %x.value
define internal void @reader(ptr %tid, ptr %zero, ptr %x) {
  %t = call i32 @omp_get_thread_num()
  %mine = getelementptr [64 x i32], ptr @out, i32 1, i32 %t
  %v = load i32, ptr %x
  store i32 %v, ptr %mine
  ret void
}

define internal void @reader.wrapper(i16 %level, i32 %id) {
  %cell = alloca ptr
  call void @__kmpc_get_shared_variables(ptr %cell)
  %slots = load ptr, ptr %cell
  %first = load ptr, ptr %slots
  call void @reader(ptr null, ptr null, ptr %first)
  ret void
}

define internal void @writer(ptr %tid, ptr %zero, ptr %x) {
  store atomic i32 7, ptr %x monotonic, align 4
  ret void
}

define internal void @writer.wrapper(i16 %level, i32 %id) {
  %cell = alloca ptr
  call void @__kmpc_get_shared_variables(ptr %cell)
  %slots = load ptr, ptr %cell
  %first = load ptr, ptr %slots
  call void @writer(ptr null, ptr null, ptr %first)
  ret void
}

define internal void @actor(ptr %tid, ptr %zero, ptr %x) {
  %action = load ptr, ptr addrspace(3) @action
  call void %action()
  %v = load i32, ptr %x
  store i32 %v, ptr @out
  ret void
}

define internal void @actor.wrapper(i16 %level, i32 %id) {
  %cell = alloca ptr
  call void @__kmpc_get_shared_variables(ptr %cell)
  %slots = load ptr, ptr %cell
  %first = load ptr, ptr %slots
  call void @actor(ptr null, ptr null, ptr %first)
  ret void
}

define internal void @overwrite() {
  %x = load ptr, ptr addrspace(3) @address
  store i32 2, ptr %x
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_get_shared_variables(ptr)
declare ptr @__kmpc_alloc_shared(i64)
declare void @__kmpc_free_shared(ptr, i64)
declare i32 @omp_get_thread_num()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
