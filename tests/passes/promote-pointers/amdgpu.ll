; ARCH: gfx942

@tile = internal addrspace(3) global [8 x i32] undef, align 4

; Clang's spelling of a HIP argument.
; CHECK-LABEL: @coerced(
; CHECK: store i32 1, ptr addrspace(1) %flat.global
; ASM-LABEL: coerced:
; ASM: global_store_dword
define amdgpu_kernel void @coerced(ptr addrspace(1) %out) {
  %number = ptrtoint ptr addrspace(1) %out to i64
  %flat = inttoptr i64 %number to ptr
  store i32 1, ptr %flat
  ret void
}

; CHECK-LABEL: @stack(
; CHECK: store i32 1, ptr addrspace(5) %slot
; CHECK: atomicrmw add ptr %flat
define amdgpu_kernel void @stack(ptr addrspace(1) %out) {
  %slot = alloca i32, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  store i32 1, ptr %flat
  %old = atomicrmw add ptr %flat, i32 1 monotonic
  store i32 %old, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @vector(
; CHECK: store i32 1, ptr addrspace(3) %first.shared
define amdgpu_kernel void @vector(<2 x ptr addrspace(3)> %both) {
  %flat = addrspacecast <2 x ptr addrspace(3)> %both to <2 x ptr>
  %first = extractelement <2 x ptr> %flat, i32 0
  store i32 1, ptr %first
  ret void
}

; In shared memory, null is a real place.
; CHECK-LABEL: @shared_null(
; CHECK: store i32 1, ptr %to
define amdgpu_kernel void @shared_null(ptr %out, i1 %c) {
  %start = addrspacecast ptr addrspace(3) null to ptr
  %to = select i1 %c, ptr %start, ptr %out
  store i32 1, ptr %to
  ret void
}

; CHECK-LABEL: @dead_cycle(
; CHECK: store i32 1, ptr addrspace(3) %to.shared
define amdgpu_kernel void @dead_cycle() {
entry:
  br label %join
dead:
  %a = getelementptr i8, ptr %b, i64 4
  %b = getelementptr i8, ptr %a, i64 4
  br label %join
join:
  %to = phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ], [ %b, %dead ]
  store i32 1, ptr %to
  ret void
}
