@count = addrspace(1) global float 0.0

define internal float @__nv_cosf(float %x) {
  %y = fmul float %x, 3.0
  ret float %y
}

define internal float @cosf(float %x) {
  %slot = alloca float
  store float %x, ptr %slot
  %read = load float, ptr %slot
  %y = call float @__nv_cosf(float %read)
  ret float %y
}

define internal float @counting_cosf(float %x) {
  %old = load float, ptr addrspace(1) @count
  %new = fadd float %old, 1.0
  store float %new, ptr addrspace(1) @count
  %y = call float @__nv_cosf(float %x)
  ret float %y
}

; CHECK-LABEL: @variable(
; CHECK: %first = call float @cosf
; CHECK-NOT: call
; CHECK: store float %first, ptr %out
; CHECK: store float %first, ptr %other
; REMARK: passed MathCallMerged variable This call of @cosf
define ptx_kernel void @variable(ptr %out, ptr %other, float %phi, i32 %n) {
  %slot = alloca float
  store float %phi, ptr %slot
  %a = load float, ptr %slot
  %twice = fmul float %a, 2.0
  %first = call float @cosf(float %twice)
  store float %first, ptr %out
  %odd = trunc i32 %n to i1
  br i1 %odd, label %again, label %done
again:
  %b = load float, ptr %slot
  %double = fmul float %b, 2.0
  %second = call float @cosf(float %double)
  store float %second, ptr %other
  br label %done
done:
  ret void
}

; CHECK-LABEL: @memory(
; CHECK: fadd float %first, %first
; CHECK: %third = call float @cosf
define ptx_kernel void @memory(ptr %in, ptr %out) {
  %a = load float, ptr %in
  %first = call float @cosf(float %a)
  %b = load float, ptr %in
  %second = call float @cosf(float %b)
  %sum = fadd float %first, %second
  store float %sum, ptr %out
  %c = load float, ptr %in
  %third = call float @cosf(float %c)
  store float %third, ptr %in
  ret void
}

; CHECK-LABEL: @assigned_on_one_path(
; CHECK-COUNT-3: call float @cosf
; REMARK-NOT: assigned_on_one_path
define ptx_kernel void @assigned_on_one_path(ptr %out, float %phi, i32 %n) {
  %slot = alloca float
  store float %phi, ptr %slot
  %a = load float, ptr %slot
  %first = call float @cosf(float %a)
  %odd = trunc i32 %n to i1
  br i1 %odd, label %change, label %done
change:
  %other = call float @cosf(float %first)
  store float %other, ptr %slot
  br label %done
done:
  %b = load float, ptr %slot
  %second = call float @cosf(float %b)
  store float %second, ptr %out
  ret void
}

; CHECK-LABEL: @assigned_through_a_pointer(
; CHECK-COUNT-2: call float @cosf
define ptx_kernel void @assigned_through_a_pointer(ptr %out, float %phi) {
  %slot = alloca float
  %alias = getelementptr i8, ptr %slot, i64 0
  store float %phi, ptr %slot
  %a = load float, ptr %slot
  %first = call float @cosf(float %a)
  store float %first, ptr %alias
  %b = load float, ptr %slot
  %second = call float @cosf(float %b)
  store float %second, ptr %out
  ret void
}

; The first call has not always run, the next has other flags, and the last two have an effect.
; CHECK-LABEL: @unlike(
; CHECK-COUNT-3: float @cosf(
; CHECK-COUNT-2: call float @counting_cosf(
define ptx_kernel void @unlike(ptr %out, float %phi, i32 %n) {
  %odd = trunc i32 %n to i1
  br i1 %odd, label %maybe, label %done
maybe:
  %first = call float @cosf(float %phi)
  br label %done
done:
  %rough = call afn float @cosf(float %phi)
  %exact = call float @cosf(float %phi)
  %once = call float @counting_cosf(float %phi)
  %twice = call float @counting_cosf(float %phi)
  store float %exact, ptr %out
  ret void
}
