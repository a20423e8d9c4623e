; CHECK-NOT: @constant_table

; A byte gets two values.
define ptx_kernel void @twice(ptr %out, i32 %n) {
  %t = alloca [4 x i32], align 8
  %t.2 = getelementptr inbounds i8, ptr %t, i64 8
  store <2 x i32> <i32 3, i32 -2>, ptr %t, align 8
  store <2 x i32> splat (i32 7), ptr %t.2, align 8
  %i = and i32 %n, 3
  store i8 4, ptr %t
  %at = getelementptr inbounds i32, ptr %t, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A store is indexed.
define ptx_kernel void @indexed(ptr %out, i32 %n) {
  %t = alloca [4 x i32], align 8
  %t.2 = getelementptr inbounds i8, ptr %t, i64 8
  store <2 x i32> <i32 3, i32 -2>, ptr %t, align 8
  store <2 x i32> splat (i32 7), ptr %t.2, align 8
  %i = and i32 %n, 3
  %at = getelementptr inbounds i32, ptr %t, i32 %i
  store i32 7, ptr %at
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The other object is no table.
define ptx_kernel void @mixed(ptr %out, i32 %n) {
  %t = alloca [4 x i32], align 8
  %u = alloca [4 x i32], align 4
  %t.2 = getelementptr inbounds i8, ptr %t, i64 8
  store <2 x i32> <i32 3, i32 -2>, ptr %t, align 8
  store <2 x i32> splat (i32 7), ptr %t.2, align 8
  %i = and i32 %n, 3
  call void @llvm.memset.p0.i64(ptr %u, i8 1, i64 12, i1 false)
  %u.3 = getelementptr inbounds i8, ptr %u, i64 12
  store i32 %n, ptr %u.3
  %c = icmp ugt i32 %n, 9
  %either = select i1 %c, ptr %t, ptr %u
  %at = getelementptr inbounds i32, ptr %either, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A store of an equal value may reach another object.
define ptx_kernel void @through(ptr %out, i32 %n) {
  %t = alloca [4 x i32], align 8
  %t.2 = getelementptr inbounds i8, ptr %t, i64 8
  store <2 x i32> <i32 3, i32 -2>, ptr %t, align 8
  store <2 x i32> splat (i32 7), ptr %t.2, align 8
  %i = and i32 %n, 3
  %c = icmp ugt i32 %n, 9
  %either = select i1 %c, ptr %t, ptr %out
  store i32 3, ptr %either
  %at = getelementptr inbounds i32, ptr %t, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A callee may write it.
define ptx_kernel void @passed(ptr %out, i32 %n) {
  %t = alloca [4 x i32], align 8
  %t.2 = getelementptr inbounds i8, ptr %t, i64 8
  store <2 x i32> <i32 3, i32 -2>, ptr %t, align 8
  store <2 x i32> splat (i32 7), ptr %t.2, align 8
  %i = and i32 %n, 3
  %at = getelementptr inbounds i32, ptr %t, i32 %i
  call void @clear(ptr %t)
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The read is volatile.
define ptx_kernel void @watched(ptr %out, i32 %n) {
  %t = alloca [4 x i32], align 8
  %t.2 = getelementptr inbounds i8, ptr %t, i64 8
  store <2 x i32> <i32 3, i32 -2>, ptr %t, align 8
  store <2 x i32> splat (i32 7), ptr %t.2, align 8
  %i = and i32 %n, 3
  %at = getelementptr inbounds i32, ptr %t, i32 %i
  %v = load volatile i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

define void @clear(ptr %p) {
  store i32 0, ptr %p
  ret void
}
