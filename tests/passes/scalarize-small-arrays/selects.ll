; Each kernel's run-time indices become selects over fixed offsets.

; REMARK: passed ArrayScalarized load {{.*}} %a (12 bytes)
; CHECK-LABEL: @load(
; CHECK: %a.0 = load i32, ptr %a, align 8
; CHECK: %a.4 = load i32, ptr %a.4.at, align 4
; CHECK: select i1 %a.4.is_hit, i32 %a.4, i32 %a.0
; CHECK: %a.8 = load i32, ptr %a.8.at, align 8
; CHECK: [[V:%[a-z.0-9]+]] = select i1 %a.8.is_hit, i32 %a.8,
; CHECK-NEXT: store i32 [[V]], ptr %out
define ptx_kernel void @load(i32 %n, ptr %in, ptr %out) {
  %a = alloca [3 x i32], align 8
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 12, i1 false)
  %i = urem i32 %n, 3
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: passed ArrayScalarized store
; CHECK-LABEL: @store(
; CHECK: %a.0.new = select i1 %a.0.is_hit, float %x, float %a.0
; CHECK-NEXT: store float %a.0.new, ptr %a,
; CHECK: %a.4.new = select i1 %a.4.is_hit, float %x, float %a.4
; CHECK-NEXT: store float %a.4.new, ptr %a.4.at,
; CHECK-NEXT: call void @llvm.memcpy
define ptx_kernel void @store(i32 %n, float %x, ptr %out) {
  %a = alloca [2 x float], align 4
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 8, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds float, ptr %a, i32 %i
  store float %x, ptr %at
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %a, i64 8, i1 false)
  ret void
}

; Only the places count: here the second field of two pairs, in a long array.
; REMARK-NEXT: passed ArrayScalarized field
; CHECK-LABEL: @field(
; CHECK: %a.4.at = getelementptr
; CHECK-NEXT: %a.4 = load
; CHECK-NEXT: %a.12.at = getelementptr
; CHECK-NEXT: %a.12 = load
; CHECK-NEXT: %a.12.is_hit = icmp
; CHECK-NEXT: %v.chosen = select i1 %a.12.is_hit, i32 %a.12, i32 %a.4
; CHECK-NEXT: store i32 %v.chosen, ptr %out
define ptx_kernel void @field(i32 %n, ptr %in, ptr %out) {
  %a = alloca [20 x { i32, i32 }], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 160, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds { i32, i32 }, ptr %a, i32 %i, i32 1
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A loop over pointers. Its comparison would keep the object too.
; REMARK-NEXT: passed ArrayScalarized walk
; CHECK-LABEL: @walk(
; CHECK-NOT: phi ptr
; CHECK: icmp ne i64
define ptx_kernel void @walk(ptr %in, ptr %out) {
entry:
  %a = alloca [3 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 12, i1 false)
  %end = getelementptr inbounds i32, ptr %a, i64 3
  br label %loop
loop:
  %at = phi ptr [ %a, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %v = load i32, ptr %at
  %total = add i32 %sum, %v
  store i32 %total, ptr %at
  %next = getelementptr inbounds i32, ptr %at, i64 1
  %more = icmp ne ptr %next, %end
  br i1 %more, label %loop, label %done
done:
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %a, i64 12, i1 false)
  ret void
}

; One element is the index of another.
; REMARK-NEXT: passed ArrayScalarized chained
define ptx_kernel void @chained(i32 %n, ptr %out) {
  %a = alloca [3 x i32], align 4
  store [3 x i32] [i32 2, i32 0, i32 1], ptr %a
  %i = urem i32 %n, 3
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %j = load i32, ptr %at
  %then = getelementptr inbounds i32, ptr %a, i32 %j
  %v = load i32, ptr %then
  store i32 %v, ptr %out
  ret void
}
