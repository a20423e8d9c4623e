; PIPELINE: scalarize-chosen-locals,scalarize-small-arrays,cleanup
; Every local leaves the stack.
; ASM-NOT: __local_depot

; CHECK-LABEL: @by_phi(
; CHECK: select
; REMARK: passed LocalsScalarized by_phi
define ptx_kernel void @by_phi(ptr %out, i32 %n) {
entry:
  %low = alloca i32
  %high = alloca [2 x i32]
  %second = getelementptr i32, ptr %high, i64 1
  store i32 1, ptr %low
  store i32 2, ptr %second
  %odd = trunc i32 %n to i1
  br i1 %odd, label %left, label %join
left:
  br label %join
join:
  %p = phi ptr [ %low, %left ], [ %second, %entry ]
  %old = load i32, ptr %p
  %new = add i32 %old, %n
  store i32 %new, ptr %p
  %a = load i32, ptr %low
  %b = load i32, ptr %second
  %both = sub i32 %a, %b
  store i32 %both, ptr %out
  ret void
}

; A store to other memory must not write an old value back.
; CHECK-LABEL: @local_or_global(
; CHECK: br i1
define ptx_kernel void @local_or_global(ptr %out, ptr %other, i32 %n) {
  %own = alloca i32
  store i32 1, ptr %own
  %odd = trunc i32 %n to i1
  %p = select i1 %odd, ptr %own, ptr %other
  store i32 %n, ptr %p
  %v = load i32, ptr %own
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @copy_between_chosen(
define ptx_kernel void @copy_between_chosen(ptr %out, i32 %n) {
  %a = alloca i64
  %b = alloca i64
  store i64 1, ptr %a
  store i64 2, ptr %b
  %odd = trunc i32 %n to i1
  %to = select i1 %odd, ptr %a, ptr %b
  %from = select i1 %odd, ptr %b, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 8, i1 false)
  %v = load i64, ptr %a
  store i64 %v, ptr %out
  ret void
}

; CHECK-LABEL: @indexed(
define ptx_kernel void @indexed(ptr %out, i32 %n) {
  %a = alloca [2 x i32]
  %b = alloca [2 x i32]
  store i64 1, ptr %a, align 4
  store i64 2, ptr %b, align 4
  %large = icmp ugt i32 %n, 2
  %p = select i1 %large, ptr %a, ptr %b
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 7, ptr %at
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

; The one that is not chosen is dead at the store.
; CHECK-LABEL: @other_is_dead(
define ptx_kernel void @other_is_dead(ptr %out, i32 %n) {
entry:
  %a = alloca i32
  %b = alloca i32
  %odd = trunc i32 %n to i1
  br i1 %odd, label %left, label %right
left:
  call void @llvm.lifetime.start.p0(ptr %a)
  br label %join
right:
  call void @llvm.lifetime.start.p0(ptr %b)
  br label %join
join:
  %p = phi ptr [ %a, %left ], [ %b, %right ]
  store i32 %n, ptr %p
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; To write both lanes back as one number would spread poison, so a branch chooses.
; CHECK-LABEL: @poison_lane(
; CHECK-NOT: load i32
; CHECK: br i1
define ptx_kernel void @poison_lane(ptr %out, i32 %n) {
  %a = alloca i32
  %b = alloca i32
  store <2 x i16> <i16 7, i16 poison>, ptr %a
  %c = icmp eq i32 %n, 1
  %p = select i1 %c, ptr %a, ptr %b
  store i32 %n, ptr %p
  %v = load i16, ptr %a
  store i16 %v, ptr %out
  ret void
}
