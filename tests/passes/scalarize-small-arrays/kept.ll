; Each kernel has one load that would fit, and something else that keeps the object.
; CHECK-NOT: is_hit

declare void @peek(ptr readonly captures(none))

; REMARK: analysis ArrayKept wide {{.*}} can reach 9 elements, and the limit is 8
define ptx_kernel void @wide(i32 %n, ptr %in, ptr %out) {
  %a = alloca [9 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 36, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %far = getelementptr inbounds i32, ptr %a, i32 %n
  store i32 1, ptr %far
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: analysis ArrayKept off_grid {{.*}} may lie across two elements
define ptx_kernel void @off_grid(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %odd = getelementptr inbounds i8, ptr %at, i32 2
  store i32 1, ptr %odd, align 2
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: analysis ArrayKept bit {{.*}} moves no plain value
define ptx_kernel void @bit(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  store i1 true, ptr %at
  %v = load i1, ptr %at
  store i1 %v, ptr %out
  ret void
}

; REMARK-NEXT: analysis ArrayKept moving_copy {{.*}} moves no plain value
define ptx_kernel void @moving_copy(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  call void @llvm.memset.p0.i64(ptr %at, i8 0, i64 4, i1 false)
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: analysis ArrayKept outside {{.*}} lies outside it
define ptx_kernel void @outside(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %far = getelementptr i32, ptr %at, i32 4
  store i32 1, ptr %far
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: analysis ArrayKept half_written {{.*}} writes part of an element
define ptx_kernel void @half_written(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  store i16 poison, ptr %a
  store i32 1, ptr %at
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: analysis ArrayKept copied_out {{.*}} needs it in memory
define ptx_kernel void @copied_out(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  call void @llvm.memcpy.p0.p0.i64(ptr %in, ptr %a, i64 16, i1 false)
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: analysis ArrayKept slid {{.*}} needs it in memory
define ptx_kernel void @slid(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %second = getelementptr inbounds i8, ptr %a, i32 2
  call void @llvm.memmove.p0.p0.i64(ptr %second, ptr %a, i64 6, i1 false)
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; REMARK-NEXT: analysis ArrayKept large {{.*}} 160 of its bytes are read, and the limit is 128
define ptx_kernel void @large(i32 %n, ptr %in, ptr %out) {
  %a = alloca [40 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 160, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %all = load [40 x i32], ptr %a
  store [40 x i32] %all, ptr %in
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The rest is for `explain-stack` to explain.
; REMARK-NOT: Array
define ptx_kernel void @escaped(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  store ptr %a, ptr %in
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

define ptx_kernel void @called(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  call void @peek(ptr %a)
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

define ptx_kernel void @volatile_store(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  store volatile i32 1, ptr %a
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

define ptx_kernel void @mixed(i32 %n, ptr %in, ptr %out) {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %is_odd = trunc i32 %n to i1
  %either = select i1 %is_odd, ptr %at, ptr %in
  store i32 1, ptr %either
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

define ptx_kernel void @frozen(i32 %n, ptr %in, ptr %out) noinline optnone {
  %a = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  %i = and i32 %n, 1
  %at = getelementptr inbounds i32, ptr %a, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
