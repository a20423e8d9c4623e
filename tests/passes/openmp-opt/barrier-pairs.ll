; `__kmpc_barrier` may pair with another call of it, and goes only where it cannot.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@arms_kernel.env = weak_odr constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@shifted_kernel.env = weak_odr constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@last_kernel.env = weak_odr constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@rounds_kernel.env = weak_odr constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

define ptx_kernel void @arms_kernel(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @arms_kernel.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @arms, ptr null, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define ptx_kernel void @shifted_kernel(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @shifted_kernel.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @shifted, ptr null, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define ptx_kernel void @last_kernel(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @last_kernel.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @last, ptr null, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define ptx_kernel void @rounds_kernel(ptr %launch, ptr %a) {
  %slots = alloca ptr
  %id = call i32 @__kmpc_target_init(ptr @rounds_kernel.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  store ptr %a, ptr %slots
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @rounds, ptr null, ptr %slots, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; Each looks idle on its own path.
; CHECK-LABEL: define internal void @arms(
; CHECK-COUNT-2: call void @__kmpc_barrier(
; CHECK-NOT: call void @__kmpc_barrier(
define internal void @arms(ptr %tid, ptr %zero, ptr %a) {
  %t = call i32 @omp_get_thread_num()
  %is.first = icmp eq i32 %t, 0
  br i1 %is.first, label %write, label %read
write:
  store i32 5, ptr %a
  call void @__kmpc_barrier(ptr null, i32 0)
  br label %done
read:
  call void @__kmpc_barrier(ptr null, i32 0)
  %v = load i32, ptr %a
  %mine = getelementptr i32, ptr %a, i32 %t
  store i32 %v, ptr %mine
  br label %done
done:
  ret void
}

; All pass the middle one, but it is the second for thread 0 and the first for the others.
; CHECK-LABEL: define internal void @shifted(
; CHECK-COUNT-3: call void @__kmpc_barrier(
; CHECK-NOT: call void @__kmpc_barrier(
define internal void @shifted(ptr %tid, ptr %zero, ptr %a) {
  %t = call i32 @omp_get_thread_num()
  %is.first = icmp eq i32 %t, 0
  br i1 %is.first, label %early, label %middle
early:
  %old = atomicrmw add ptr %a, i32 1 monotonic
  call void @__kmpc_barrier(ptr null, i32 0)
  br label %middle
middle:
  call void @__kmpc_barrier(ptr null, i32 0)
  br i1 %is.first, label %done, label %late
late:
  %v = load i32, ptr %a
  %mine = getelementptr i32, ptr %a, i32 %t
  store i32 %v, ptr %mine
  call void @__kmpc_barrier(ptr null, i32 0)
  br label %done
done:
  ret void
}

; The third is the last for every thread.
; CHECK-LABEL: define internal void @last(
; CHECK-COUNT-2: call void @__kmpc_barrier(
; CHECK-NOT: call void @__kmpc_barrier(
define internal void @last(ptr %tid, ptr %zero, ptr %a) {
  %t = call i32 @omp_get_thread_num()
  %is.first = icmp eq i32 %t, 0
  br i1 %is.first, label %one, label %other
one:
  %old = atomicrmw add ptr %a, i32 1 monotonic
  call void @__kmpc_barrier(ptr null, i32 0)
  br label %done
other:
  call void @__kmpc_barrier(ptr null, i32 0)
  br label %done
done:
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}

; No other block has one, so all threads make the same rounds.
; CHECK-LABEL: define internal void @rounds(
; CHECK-COUNT-1: call void @__kmpc_barrier(
; CHECK-NOT: call void @__kmpc_barrier(
define internal void @rounds(ptr %tid, ptr %zero, ptr %a) {
  %t = call i32 @omp_get_thread_num()
  br label %round
round:
  %i = phi i32 [ 0, %0 ], [ %next, %round ]
  %old = atomicrmw add ptr %a, i32 1 monotonic
  call void @__kmpc_barrier(ptr null, i32 0)
  call void @__kmpc_barrier(ptr null, i32 0)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 2
  br i1 %again, label %round, label %done
done:
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_barrier(ptr, i32) convergent
declare i32 @omp_get_thread_num()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
