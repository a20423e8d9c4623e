; `nofree` and `memory(...)`.

@total = global i32 0

; CHECK: @pure(i32 %x) [[PURE:#[0-9]+]]
define i32 @pure(i32 %x) {
  %a = alloca i32
  store i32 %x, ptr %a
  %v = load i32, ptr %a
  ret i32 %v
}

; CHECK: @sum({{.*}}) [[READS:#[0-9]+]]
define i32 @sum(ptr %p, i1 %again) {
  %v = load i32, ptr %p
  br i1 %again, label %more, label %done
more:
  %next = getelementptr inbounds i32, ptr %p, i64 1
  %rest = call i32 @sum(ptr %next, i1 false)
  %both = add i32 %v, %rest
  ret i32 %both
done:
  ret i32 %v
}

; CHECK: @relies_on_a_promise({{.*}}) [[READS]]
define i32 @relies_on_a_promise(ptr %p) {
  %v = call i32 @measure(ptr %p)
  ret i32 %v
}

; What is argument memory to the callee is other memory here.
; CHECK: @sum_of_total() [[READS_ALL:#[0-9]+]]
define i32 @sum_of_total() {
  %v = call i32 @sum(ptr @total, i1 false)
  ret i32 %v
}

; CHECK: @may_be_written(ptr writable captures(none) dereferenceable(4) %p) [[WRITES:#[0-9]+]]
define i32 @may_be_written(ptr writable dereferenceable(4) %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: @waits() [[NO_FREE:#[0-9]+]]
define void @waits() convergent {
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ret void
}

; CHECK: @frees(ptr captures(none) %block, ptr nofree readonly captures(none) %other) {
define internal i32 @frees(ptr %block, ptr %other) {
  call void @free(ptr %block)
  %v = load i32, ptr %other
  ret i32 %v
}

; CHECK: @k(ptr %out, i64 %n) {
define ptx_kernel void @k(ptr %out, i64 %n) {
  %size = and i64 %n, 63
  %block = call ptr @malloc(i64 %size)
  %v = call i32 @frees(ptr %block, ptr %out)
  store i32 %v, ptr %out
  ret void
}

; The linker may pick a build that does more.
; CHECK: @replaceable(ptr %p) {
define weak_odr i32 @replaceable(ptr %p) {
  ret i32 0
}

declare ptr @malloc(i64)
declare void @free(ptr)
declare i32 @measure(ptr captures(none)) nofree nosync memory(argmem: read)

; CHECK: attributes [[PURE]] = { nofree memory(none) }
; CHECK: attributes [[READS]] = { nofree memory(argmem: read) }
; CHECK: attributes [[READS_ALL]] = { nofree memory(read) }
; CHECK: attributes [[WRITES]] = { nofree memory(argmem: readwrite) }
; CHECK: attributes [[NO_FREE]] = { convergent nofree }
