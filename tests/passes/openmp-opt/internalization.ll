; Calls go to a private copy, whose callers are known. The original stays for other modules.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@k.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; CHECK-LABEL: void @k(
; CHECK: call i32 @exported.local()
; CHECK: call void @replaceable(
define ptx_kernel void @k(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %level = call i32 @exported()
  store i32 %level, ptr %a
  call void @replaceable(ptr %a)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: define i32 @exported(
; CHECK-NEXT: {{.*}}:
; CHECK-NEXT: call i32 @omp_get_level()
define i32 @exported() {
entry:
  %level = call i32 @omp_get_level()
  ret i32 %level
}

; REMARK: analysis OMP140 replaceable {{.*}} the linker may replace it
; REMARK: analysis OMP100 replaceable
define weak void @replaceable(ptr %a) {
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

; CHECK-LABEL: define internal i32 @exported.local(
; CHECK: ret i32 0

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_get_shared_variables(ptr)
declare i32 @omp_get_thread_num()
declare i32 @omp_get_level()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
