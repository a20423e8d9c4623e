; PIPELINE: openmp-opt<max-shared-kib=1>
; The smallest go first, while the kernel's budget lasts.
; CHECK: @small.shared = internal addrspace(3) global [512 x i8] poison, align 16
; CHECK-NOT: @large.shared

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@budget.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@recursion.env = weak_odr constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

; REMARK: passed OMP111 budget {{.*}} 512 bytes
; REMARK: missed OMP112 budget {{.*}} would need over 1024 bytes
define ptx_kernel void @budget(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @budget.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  %large = call align 16 ptr @__kmpc_alloc_shared(i64 768)
  %small = call align 16 ptr @__kmpc_alloc_shared(i64 512)
  call void @keep(ptr %large)
  call void @keep(ptr %small)
  call void @__kmpc_free_shared(ptr %small, i64 512)
  call void @__kmpc_free_shared(ptr %large, i64 768)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define ptx_kernel void @recursion(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @recursion.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @descend(i1 true)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; REMARK: missed OMP112 descend {{.*}} two of it may be live at once
define internal void @descend(i1 %again) {
  %x = call align 16 ptr @__kmpc_alloc_shared(i64 4)
  store i1 %again, ptr %x
  br i1 %again, label %deeper, label %done
deeper:
  call void @descend(i1 false)
  br label %done
done:
  call void @keep(ptr %x)
  call void @__kmpc_free_shared(ptr %x, i64 4)
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare ptr @__kmpc_alloc_shared(i64)
declare void @__kmpc_free_shared(ptr, i64)
declare void @keep(ptr)

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
