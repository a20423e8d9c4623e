; In SPMD mode a barrier is for the whole block, even in a nested region of one thread.

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@harmless.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@barrier.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@unknown.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@flat.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP120 harmless
define ptx_kernel void @harmless(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @harmless.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @nests, ptr @nests.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 barrier {{.*}} may hold a nested region with a barrier
define ptx_kernel void @barrier(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @barrier.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @nests.meeting, ptr @nests.meeting.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: analysis OMP121 unknown {{.*}} may hold a nested region with a barrier
define ptx_kernel void @unknown(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @unknown.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @calling, ptr @calling.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: passed OMP120 flat
define ptx_kernel void @flat(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @flat.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @meeting, ptr @meeting.wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @nests(ptr %tid, ptr %zero) {
  %t = call i32 @omp_get_thread_num()
  %is.third = icmp eq i32 %t, 2
  br i1 %is.third, label %nest, label %done
nest:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @empty, ptr @empty.wrapper, ptr null, i64 0, i32 0)
  br label %done
done:
  ret void
}

define internal void @nests.wrapper(i16 %level, i32 %id) {
  call void @nests(ptr null, ptr null)
  ret void
}

define internal void @nests.meeting(ptr %tid, ptr %zero) {
  %t = call i32 @omp_get_thread_num()
  %is.third = icmp eq i32 %t, 2
  br i1 %is.third, label %nest, label %done
nest:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @meeting, ptr @meeting.wrapper, ptr null, i64 0, i32 0)
  br label %done
done:
  ret void
}

define internal void @nests.meeting.wrapper(i16 %level, i32 %id) {
  call void @nests.meeting(ptr null, ptr null)
  ret void
}

define internal void @empty(ptr %tid, ptr %zero) {
  ret void
}

define internal void @empty.wrapper(i16 %level, i32 %id) {
  call void @empty(ptr null, ptr null)
  ret void
}

define internal void @meeting(ptr %tid, ptr %zero) {
  call void @meet()
  ret void
}

define internal void @meeting.wrapper(i16 %level, i32 %id) {
  call void @meeting(ptr null, ptr null)
  ret void
}

define internal void @meet() {
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}

define internal void @calling(ptr %tid, ptr %zero) {
  call void @elsewhere()
  ret void
}

define internal void @calling.wrapper(i16 %level, i32 %id) {
  call void @calling(ptr null, ptr null)
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_barrier(ptr, i32) convergent
declare i32 @omp_get_thread_num()
declare void @elsewhere()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
