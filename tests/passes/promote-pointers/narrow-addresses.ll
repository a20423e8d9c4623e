; A shared address has 32 bits, and an object may start at 0. So a step outside it may wrap.
; ARCH: gfx942

@tile = internal addrspace(3) global [8 x i32] undef, align 4

; CHECK-LABEL: @inside(
; CHECK: %next.shared = getelementptr inbounds i32, ptr addrspace(3) %at.shared
; CHECK: icmp ult ptr addrspace(3) %next.shared, %last.shared
define amdgpu_kernel void @inside() {
entry:
  %first = addrspacecast ptr addrspace(3) @tile to ptr
  %last = getelementptr inbounds i32, ptr %first, i64 7
  store i32 0, ptr %last
  br label %loop
loop:
  %at = phi ptr [ %first, %entry ], [ %next, %loop ]
  store i32 1, ptr %at
  %next = getelementptr inbounds i32, ptr %at, i64 1
  %more = icmp ult ptr %next, %last
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @below_the_start(
; CHECK: icmp uge ptr %next, %first
define amdgpu_kernel void @below_the_start() {
entry:
  %first = addrspacecast ptr addrspace(3) @tile to ptr
  %last = getelementptr inbounds i32, ptr %first, i64 7
  br label %loop
loop:
  %at = phi ptr [ %last, %entry ], [ %next, %loop ]
  store i32 1, ptr %at
  %next = getelementptr i32, ptr %at, i64 -1
  %more = icmp uge ptr %next, %first
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @one_based(
; CHECK: %at.shared = getelementptr i32, ptr addrspace(3) %before.shared
define amdgpu_kernel void @one_based() {
  %first = addrspacecast ptr addrspace(3) @tile to ptr
  %before = getelementptr i32, ptr %first, i64 -1
  %at = getelementptr nuw i32, ptr %before, i64 1
  store i32 1, ptr %at
  ret void
}
