; The clone of a recursive function calls itself.
; ARCH: gfx942

; CHECK: define internal i32 @sum.local(
; CHECK: %rest = call i32 @sum.local(
; REMARK: passed Internalized sum
define weak_odr i32 @sum(ptr addrspace(1) %p, i32 %count) {
  %is_empty = icmp eq i32 %count, 0
  br i1 %is_empty, label %done, label %more
more:
  %left = sub i32 %count, 1
  %at = getelementptr inbounds i32, ptr addrspace(1) %p, i32 %left
  %last = load i32, ptr addrspace(1) %at
  %rest = call i32 @sum(ptr addrspace(1) %p, i32 %left)
  %total = add i32 %rest, %last
  ret i32 %total
done:
  ret i32 0
}

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %v = call i32 @sum(ptr addrspace(1) %out, i32 3)
  store i32 %v, ptr addrspace(1) %out
  ret void
}
