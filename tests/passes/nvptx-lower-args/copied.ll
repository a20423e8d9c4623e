; UNVERIFIED: some of these kernels are undefined, such as one that casts its parameter to the stack.
; A parameter that may be written, or whose address is observed, is copied to the stack.

%Pair = type { i32, i32 }

define internal void @clear(ptr %p) noinline {
  store i32 0, ptr %p
  ret void
}

define weak i32 @replaceable(ptr %p) noinline {
  %v = load i32, ptr %p
  ret i32 %v
}

; A store. The copy has the parameter's alignment, and every use sees it.
; CHECK-LABEL: @stored_to(
; CHECK: %s.copy = alloca %Pair, align 8
; CHECK-NEXT: %s.param = addrspacecast ptr %s to ptr addrspace(101)
; CHECK-NEXT: @llvm.memcpy.p0.p101.i64(ptr align 8 %s.copy, ptr addrspace(101) align 8 %s.param, i64 8,
; CHECK-NEXT: store i32 1, ptr %s.copy
; CHECK-NEXT: load i64, ptr %s.copy
; REMARK: missed ParamCopied stored_to {{.*}} it is written by `store i32 1, ptr %s,
define ptx_kernel void @stored_to(ptr byval(%Pair) align 8 %s, ptr %out) {
  store i32 1, ptr %s
  %v = load i64, ptr %s
  store i64 %v, ptr %out
  ret void
}

; A store in a callee.
; CHECK-LABEL: @callee_writes(
; CHECK: call void @clear(ptr %s.copy)
; REMARK-NEXT: missed ParamCopied callee_writes {{.*}} it may be written by the call to `clear`.
define ptx_kernel void @callee_writes(ptr byval(%Pair) align 8 %s, ptr %out) {
  call void @clear(ptr %s)
  %v = load i64, ptr %s
  store i64 %v, ptr %out
  ret void
}

; A store through a pointer that may be to the parameter.
; CHECK-LABEL: @maybe_written(
; CHECK: select i1 %c, ptr %s.copy, ptr %out
; REMARK-NEXT: missed ParamCopied maybe_written {{.*}} it may be written by `store
define ptx_kernel void @maybe_written(ptr byval(%Pair) align 4 %s, i32 %n, ptr %out) {
  %c = icmp eq i32 %n, 0
  %p = select i1 %c, ptr %s, ptr %out
  store i32 1, ptr %p
  ret void
}

; The linker may pick another body than the one in sight.
; CHECK-LABEL: @weak_callee(
; CHECK: call i32 @replaceable(ptr %s.copy)
; REMARK-NEXT: missed ParamCopied weak_callee {{.*}} may be kept or written through by the call to `replaceable`.
define ptx_kernel void @weak_callee(ptr byval(%Pair) align 4 %s, ptr %out) {
  %v = call i32 @replaceable(ptr %s)
  store i32 %v, ptr %out
  ret void
}

; The address goes to memory.
; CHECK-LABEL: @address_stored(
; CHECK: store ptr %s.copy, ptr %cell
; REMARK-NEXT: missed ParamCopied address_stored {{.*}} its address is stored to memory by `store ptr %s,
define ptx_kernel void @address_stored(ptr byval(%Pair) align 4 %s, ptr %out) {
  %cell = alloca ptr
  store ptr %s, ptr %cell
  %p = load ptr, ptr %cell
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; The address becomes an integer.
; CHECK-LABEL: @address_as_integer(
; CHECK: ptrtoint ptr %s.copy
; REMARK-NEXT: missed ParamCopied address_as_integer {{.*}} is turned into an integer by
define ptx_kernel void @address_as_integer(ptr byval(%Pair) align 4 %s, ptr %out) {
  %address = ptrtoint ptr %s to i64
  %low = and i64 %address, 3
  store i64 %low, ptr %out
  ret void
}

; The address is compared with one in another object.
; CHECK-LABEL: @compared_with_other(
; CHECK: icmp eq ptr %s.copy, %out
; REMARK-NEXT: missed ParamCopied compared_with_other {{.*}} is compared with another by
define ptx_kernel void @compared_with_other(ptr byval(%Pair) align 4 %s, ptr %out) {
  %same = icmp eq ptr %s, %out
  store i1 %same, ptr %out
  ret void
}

; The code takes the parameter for a stack object.
; CHECK-LABEL: @cast_to_local(
; CHECK: addrspacecast ptr %s.copy to ptr addrspace(5)
; REMARK-NEXT: missed ParamCopied cast_to_local {{.*}} is cast to another address space by
define ptx_kernel void @cast_to_local(ptr byval(%Pair) align 4 %s, ptr %out) {
  %local = addrspacecast ptr %s to ptr addrspace(5)
  %v = load i32, ptr addrspace(5) %local
  store i32 %v, ptr %out
  ret void
}

; An instruction that the analysis does not know.
; CHECK-LABEL: @unknown_use(
; CHECK: insertvalue { ptr } poison, ptr %s.copy, 0
; REMARK-NEXT: missed ParamCopied unknown_use {{.*}} is used in a way that is not understood by
define ptx_kernel void @unknown_use(ptr byval(%Pair) align 4 %s, ptr %out) {
  %boxed = insertvalue { ptr } poison, ptr %s, 0
  %p = extractvalue { ptr } %boxed, 0
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; The copy reads a parameter that was only written, so the attribute that said so must go.
; CHECK-LABEL: @only_written(
; CHECK-NOT: writeonly
; CHECK: %s.copy = alloca
; REMARK-NEXT: missed ParamCopied only_written
define ptx_kernel void @only_written(ptr writeonly byval(%Pair) align 4 %s) {
  store i32 1, ptr %s
  ret void
}

; A promise of no writes excuses what may write, but not a store in plain sight.
; CHECK-LABEL: @broken_promise(
; CHECK-NOT: grid_constant
; CHECK: store i32 1, ptr %s.copy
; REMARK-NEXT: missed ParamCopied broken_promise {{.*}} it is written by
define ptx_kernel void @broken_promise(ptr byval(%Pair) align 4 "nvvm.grid_constant" %s) {
  store i32 1, ptr %s
  ret void
}

; Nor may the kernel go on saying that it reads none of its arguments.
; CHECK-LABEL: @reads_no_argument(ptr byval(%Pair) align 4 %s) {
; REMARK-NEXT: missed ParamCopied reads_no_argument
define ptx_kernel void @reads_no_argument(ptr byval(%Pair) align 4 %s) memory(argmem: write) {
  store i32 1, ptr %s
  ret void
}
