; Once the runtime is linked in, the pass only lets LLVM inline it.
; REMARK: missed UnknownKernel {{.*}} The device runtime is linked in already
; CHECK: @k.env = {{.*}} { i8 0, i8 1, i8 2,

%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }
@k.env = weak_odr constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }

define ptx_kernel void @k(ptr %launch, ptr %a) {
  %id = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %id, -1
  br i1 %is.main, label %user, label %exit
user:
  call void @own()
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK: define internal i32 @__kmpc_target_init(ptr %env, ptr %launch) {
define internal i32 @__kmpc_target_init(ptr %env, ptr %launch) noinline {
  ret i32 -1
}

; CHECK: Function Attrs: noinline
; CHECK-NEXT: @own(
define internal void @own() noinline {
  ret void
}

declare void @__kmpc_target_deinit()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
