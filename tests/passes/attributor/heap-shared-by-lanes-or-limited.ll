declare ptr @malloc(i64)
declare void @free(ptr)

define internal i32 @exchange(i32 %mine) convergent noinline {
  %theirs = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %mine, i32 1, i32 31)
  ret i32 %theirs
}

; REMARK: missed HeapKept shuffled_in_a_callee
define ptx_kernel void @shuffled_in_a_callee(ptr %out) {
  %block = call ptr @malloc(i64 16)
  %mine = ptrtoint ptr %block to i32
  %theirs = call i32 @exchange(i32 %mine)
  %same = icmp eq i32 %mine, %theirs
  store i1 %same, ptr %out
  call void @free(ptr %block)
  ret void
}

; REMARK: passed HeapToStack only_its_data_is_shuffled
define ptx_kernel void @only_its_data_is_shuffled(ptr %out, i32 %n) {
  %block = call ptr @malloc(i64 16)
  store i32 %n, ptr %block
  %mine = load i32, ptr %block
  %theirs = call i32 @exchange(i32 %mine)
  store i32 %theirs, ptr %out
  call void @free(ptr %block)
  ret void
}

define internal i32 @count(i32 %n) {
  %done = icmp sle i32 %n, 0
  br i1 %done, label %end, label %more
more:
  %less = sub i32 %n, 1
  %inner = call i32 @count(i32 %less)
  ret i32 %inner
end:
  ret i32 %n
}

; REMARK: missed HeapKept beside_recursion {{.*}}1 KiB
define internal void @beside_recursion(ptr %out, i32 %n) {
  %block = call ptr @malloc(i64 16)
  store i32 %n, ptr %block
  %v = load i32, ptr %block
  store i32 %v, ptr %out
  call void @free(ptr %block)
  ret void
}

define ptx_kernel void @recurses(ptr %out, i32 %n) {
  %depth = call i32 @count(i32 %n)
  call void @beside_recursion(ptr %out, i32 %depth)
  ret void
}
