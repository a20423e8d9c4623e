; UNVERIFIED: all threads now call the unknown function
; An amenable function may hold a region, so no guard may enclose it.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@k.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@escapes.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP120 k
; CHECK-LABEL: void @k(
; CHECK-NOT: guarded:
; CHECK: call void @helper(
define ptx_kernel void @k(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @helper(ptr %a)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: define internal void @helper(
; CHECK: call void @amenable(ptr %x)
; CHECK: guarded:
define internal void @helper(ptr %a) {
  %x = alloca i32
  call void @amenable(ptr %x)
  store i32 1, ptr %a
  ret void
}

; The promise does not excuse a second escape.
; REMARK: analysis OMP121 escapes {{.*}} may share the address of %x
define ptx_kernel void @escapes(ptr %launch, ptr %a) {
  %x = alloca i32
  %id = call i32 @__kmpc_target_init(ptr @escapes.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  store ptr %x, ptr %a
  call void @amenable(ptr %x)
  store ptr null, ptr %a
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

declare void @amenable(ptr) "llvm.assume"="ompx_spmd_amenable"

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
