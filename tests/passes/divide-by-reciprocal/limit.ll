; PIPELINE: divide-by-reciprocal<max-divisors=1>
; ARCH: gfx942
; REMARK-DAG: missed DivisionKept k A 64-bit division stays
; REMARK-DAG: passed ReciprocalUsed k
; CHECK: %outside = udiv i32
; CHECK: @llvm.amdgcn.rcp.f32
; CHECK: loop:
; CHECK-NOT: udiv
; CHECK: urem i64
define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %a, i64 %b, i32 %n, i32 %step) {
entry:
  %outside = udiv i32 %n, %step
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i64, ptr addrspace(1) %out
  %q = udiv i64 %x, %a
  %r = urem i64 %q, %b
  store i64 %r, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %outside
  br i1 %more, label %loop, label %done
done:
  ret void
}
