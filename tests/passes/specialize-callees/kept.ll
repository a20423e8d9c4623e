; PIPELINE: specialize-callees<max-size=2>
; CHECK-NOT: .local

@tile = internal addrspace(3) global [8 x i32] undef, align 4

define internal void @callers_agree(ptr %to) {
  store i32 1, ptr %to
  ret void
}

define internal void @no_access(ptr %to) {
  ret void
}

define weak void @replaceable(ptr %to) {
  store i32 1, ptr %to
  ret void
}

; REMARK: missed NotSpecialized unique {{.*}} because it is marked noduplicate.
define internal void @unique(ptr %to) noduplicate {
  store i32 1, ptr %to
  ret void
}

; REMARK: missed NotSpecialized large {{.*}} would exceed 2 instructions.
define internal void @large(ptr %to) {
  store i32 1, ptr %to
  store i32 2, ptr %to
  ret void
}

define ptx_kernel void @k(ptr %a, ptr %b) {
  call void @callers_agree(ptr %a)
  call void @callers_agree(ptr %b)
  call void @no_access(ptr %a)
  call void @no_access(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @replaceable(ptr %a)
  call void @replaceable(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @unique(ptr %a)
  call void @unique(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @large(ptr %a)
  call void @large(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}
