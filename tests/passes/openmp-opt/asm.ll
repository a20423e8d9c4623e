; Sequential code that only computes is repeated, unless its result may differ between threads.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@arithmetic.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@lane.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@unknown.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@atomic.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP120 arithmetic {{.*}} with 0 guards
define ptx_kernel void @arithmetic(ptr %launch, ptr %a) {
  %slots = alloca i32
  %id = call i32 @__kmpc_target_init(ptr @arithmetic.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %n = load i32, ptr %a
  %v = call i32 asm "brev.b32 $0, $1;", "=r,r"(i32 %n)
  store i32 %v, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP120 lane {{.*}} with 1 guard
define ptx_kernel void @lane(ptr %launch, ptr %a) {
  %slots = alloca i32
  %id = call i32 @__kmpc_target_init(ptr @lane.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %n = load i32, ptr %a
  %v = call i32 asm "mov.u32 $0, %laneid;", "=r"()
  store i32 %v, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP120 unknown {{.*}} with 1 guard
define ptx_kernel void @unknown(ptr %launch, ptr %a) {
  %slots = alloca i32
  %id = call i32 @__kmpc_target_init(ptr @unknown.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %n = load i32, ptr %a
  %v = call i32 @computes(i32 %n)
  store i32 %v, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 atomic {{.*}} is not known to work in SPMD mode
define ptx_kernel void @atomic(ptr %launch, ptr %a) {
  %slots = alloca i32
  %id = call i32 @__kmpc_target_init(ptr @atomic.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %n = load i32, ptr %a
  %v = call i32 asm "atom.add.u32 $0, [$1], 1;", "=r,l"(ptr %a) memory(none)
  store i32 %v, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @empty(ptr %tid, ptr %zero) {
  ret void
}

define internal void @empty.wrapper(i16 %level, i32 %id) {
  call void @empty(ptr null, ptr null)
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare i32 @computes(i32) memory(none)

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
