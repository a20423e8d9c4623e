; The assembler adds the frames of a recursive function's versions up.
; CHECK-NOT: @fill.local
; REMARK: missed NotSpecialized fill

@tile = internal addrspace(3) global [8 x i32] undef, align 4

define internal void @fill(ptr %to, i32 %count) {
  %own = alloca i32
  store volatile i32 %count, ptr %own
  %is_done = icmp eq i32 %count, 0
  br i1 %is_done, label %done, label %more
more:
  store i32 %count, ptr %to
  %left = sub i32 %count, 1
  call void @fill(ptr %to, i32 %left)
  br label %done
done:
  ret void
}

define ptx_kernel void @k(ptr %out) {
  call void @fill(ptr %out, i32 2)
  call void @fill(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 2)
  ret void
}
