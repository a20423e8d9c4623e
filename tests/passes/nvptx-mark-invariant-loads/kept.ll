; CHECK-NOT: invariant.load

declare void @unknown()
declare ptr @calloc(i64, i64)

; REMARK: missed LoadNotInvariant written_later {{.*}}store i32 %next
define ptx_kernel void @written_later(ptr %in, ptr %out) {
  %v = load i32, ptr %in
  %next = add i32 %v, 1
  store i32 %next, ptr %out
  ret void
}

; REMARK: missed LoadNotInvariant output_read_back
define ptx_kernel void @output_read_back(ptr noalias %out, ptr noalias %table) {
  store ptr %out, ptr %table
  store i32 1, ptr %out
  %same = load ptr, ptr %table
  %v = load i32, ptr %same
  %next = add i32 %v, 1
  store i32 %next, ptr %out
  ret void
}

; REMARK: missed LoadNotInvariant cleared_block {{.*}}`calloc`
define ptx_kernel void @cleared_block(ptr noalias %out) {
  %block = call ptr @calloc(i64 1, i64 4)
  %v = load i32, ptr %block
  store i32 %v, ptr %out
  ret void
}

; REMARK: analysis LoadNotInvariant atomic {{.*}}atomicrmw
define ptx_kernel void @atomic(ptr %in, ptr noalias %out) {
  %v = load i32, ptr %in
  %old = atomicrmw add ptr %out, i32 %v monotonic
  ret void
}

; REMARK: analysis LoadNotInvariant volatile
define ptx_kernel void @volatile(ptr %in, ptr noalias %out) {
  %v = load i32, ptr %in
  store volatile i32 %v, ptr %out
  ret void
}

; REMARK: analysis LoadNotInvariant fence {{.*}}membar
define ptx_kernel void @fence(ptr %in, ptr noalias %out) {
  call void @llvm.nvvm.membar.gl()
  %v = load i32, ptr %in
  store i32 %v, ptr %out
  ret void
}

; REMARK: analysis LoadNotInvariant unknown_call {{.*}}`unknown`
define ptx_kernel void @unknown_call(ptr %in, ptr noalias %out) {
  %v = load i32, ptr %in
  store i32 %v, ptr %out
  call void @unknown()
  ret void
}

define i32 @exported(ptr %from) {
  %v = load i32, ptr %from
  ret i32 %v
}

define internal i32 @also_for_a_writer(ptr %from) {
  %v = load i32, ptr %from
  ret i32 %v
}

define ptx_kernel void @reader(ptr %in, ptr noalias %out) {
  %v = call i32 @exported(ptr %in)
  %w = call i32 @also_for_a_writer(ptr %in)
  %sum = add i32 %v, %w
  store i32 %sum, ptr %out
  ret void
}

define ptx_kernel void @writer(ptr %data, ptr noalias %out) {
  store i32 1, ptr %data
  %v = call i32 @also_for_a_writer(ptr %data)
  store i32 %v, ptr %out
  ret void
}
