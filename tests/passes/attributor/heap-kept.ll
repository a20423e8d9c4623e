; Heap blocks that stay, one for each rule.

; CHECK-NOT: .stack

@shared = internal addrspace(3) global ptr undef

declare ptr @malloc(i64)
declare void @free(ptr)

; REMARK: missed HeapKept any_size {{.*}} known only at run time.
define ptx_kernel void @any_size(ptr %out, i32 %x, i64 %n) {
  %size = and i64 %n, 60
  %p = call ptr @malloc(i64 %size)
  call void @free(ptr %p)
  ret void
}

; REMARK: missed HeapKept returned {{.*}} may outlive the function
define internal ptr @returned() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}

; REMARK: missed HeapKept handed_up {{.*}} may outlive the function
define internal void @handed_up(ptr %slot) {
  %p = call ptr @malloc(i64 4)
  store ptr %p, ptr %slot
  ret void
}

define ptx_kernel void @outlives(ptr %out, i32 %x) {
  %slot = alloca ptr
  %p = call ptr @returned()
  call void @handed_up(ptr %slot)
  %q = load ptr, ptr %slot
  store i32 %x, ptr %q
  %w = load i32, ptr %q
  store i32 %w, ptr %p
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; REMARK: missed HeapKept two_rounds {{.*}} may be live at once.
define ptx_kernel void @two_rounds(ptr %out, i32 %x) {
entry:
  br label %loop
loop:
  %last = phi ptr [ %out, %entry ], [ %p, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = call ptr @malloc(i64 4)
  store i32 %i, ptr %p
  %v = load i32, ptr %last
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  store i32 %v, ptr %out
  ret void
}

; REMARK: missed HeapKept recursive {{.*}} recursion
define void @recursive(ptr %out, i32 %x, i1 %again) {
  %p = call ptr @malloc(i64 4)
  store i32 %x, ptr %p
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  call void @free(ptr %p)
  br i1 %again, label %more, label %done
more:
  call void @recursive(ptr %out, i32 %x, i1 false)
  br label %done
done:
  ret void
}

; REMARK: missed HeapKept other_thread {{.*}} another thread may find its address
define ptx_kernel void @other_thread(ptr %out, i32 %x) {
entry:
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = call ptr @malloc(i64 4)
  store i32 %x, ptr %p
  %is_first = icmp eq i32 %id, 0
  br i1 %is_first, label %share, label %read
share:
  store ptr %p, ptr addrspace(3) @shared
  br label %read
read:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %theirs = load ptr, ptr addrspace(3) @shared
  %v = load i32, ptr %theirs
  %mine = getelementptr inbounds i32, ptr %out, i32 %id
  store i32 %v, ptr %mine
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  call void @free(ptr %p)
  ret void
}

; REMARK: missed HeapKept atomic {{.*}} the stack cannot take
define ptx_kernel void @atomic(ptr %out, i32 %x) {
  %p = call ptr @malloc(i64 4)
  store i32 %x, ptr %p
  %v = atomicrmw add ptr %p, i32 1 monotonic
  store i32 %v, ptr %out
  call void @free(ptr %p)
  ret void
}

; REMARK: missed HeapKept either {{.*}} may free it or another block.
define ptx_kernel void @either(i1 %which) {
  %p = call ptr @malloc(i64 4)
  %q = call ptr @malloc(i64 4)
  %one = select i1 %which, ptr %p, ptr %q
  call void @free(ptr %one)
  ret void
}

define internal void @put_global(i64 %address, i32 %x) {
  %flat = inttoptr i64 %address to ptr
  %p = addrspacecast ptr %flat to ptr addrspace(1)
  store i32 %x, ptr addrspace(1) %p
  ret void
}

; REMARK: missed HeapKept cast_out_of_sight {{.*}} may take it for global memory.
define ptx_kernel void @cast_out_of_sight(ptr %out, i32 %x) {
  %p = call ptr @malloc(i64 4)
  %address = ptrtoint ptr %p to i64
  call void @put_global(i64 %address, i32 %x)
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  call void @free(ptr %p)
  ret void
}

; No path returns without a free, and yet the block outlives the thread.
; REMARK: missed HeapKept exits {{.*}} may be kept by
define ptx_kernel void @exits(ptr %out) {
  %p = call ptr @malloc(i64 4)
  store ptr %p, ptr %out
  call void @llvm.nvvm.exit()
  unreachable
}
