; The clone of a recursive function calls itself, and the original goes.
; ARCH: gfx942
; CHECK-NOT: @fill(

@tile = internal addrspace(3) global [8 x i32] undef, align 4

define internal void @fill(ptr %to, i32 %count) {
  %is_done = icmp eq i32 %count, 0
  br i1 %is_done, label %done, label %more
more:
  store i32 %count, ptr %to
  %next = getelementptr i32, ptr %to, i64 1
  %left = sub i32 %count, 1
  call void @fill(ptr %next, i32 %left)
  br label %done
done:
  ret void
}

; CHECK-LABEL: @k(
; CHECK: call void @fill.local(ptr %out
; CHECK-NEXT: call void @fill.local.1(ptr addrspacecast
; CHECK: define internal void @fill.local.1(
; CHECK: call void @fill.local.1(
define amdgpu_kernel void @k(ptr %out) {
  call void @fill(ptr %out, i32 3)
  call void @fill(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 3)
  ret void
}
