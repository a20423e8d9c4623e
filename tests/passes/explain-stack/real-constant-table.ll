; A local `constexpr` table is built by every thread. There may be no loop to unroll.

; REMARK: missed StackObject constants {{.*}} because each thread fills it with constants, and
define ptx_kernel void @constants(i64 %n, i32 %x, ptr %out) {
  %table = alloca [4 x i32], align 4
  store i32 3, ptr %table
  %b = getelementptr inbounds i32, ptr %table, i64 1
  store i32 17, ptr %b
  %c = getelementptr inbounds i32, ptr %table, i64 2
  store i32 -5, ptr %c
  %d = getelementptr inbounds i32, ptr %table, i64 3
  store i32 41, ptr %d
  %i = and i64 %n, 3
  %at = getelementptr inbounds i32, ptr %table, i64 %i
  %first = load i32, ptr %at
  store i32 %first, ptr %out
  ret void
}

; REMARK-NEXT: missed StackObject one_variable {{.*}} because `%first = load
define ptx_kernel void @one_variable(i64 %n, i32 %x, ptr %out) {
  %table = alloca [4 x i32], align 4
  store i32 3, ptr %table
  %b = getelementptr inbounds i32, ptr %table, i64 1
  store i32 17, ptr %b
  %c = getelementptr inbounds i32, ptr %table, i64 2
  store i32 %x, ptr %c
  %d = getelementptr inbounds i32, ptr %table, i64 3
  store i32 41, ptr %d
  %i = and i64 %n, 3
  %at = getelementptr inbounds i32, ptr %table, i64 %i
  %first = load i32, ptr %at
  store i32 %first, ptr %out
  ret void
}

; REMARK-NEXT: missed StackObject rewritten {{.*}} because `%{{[a-z]+}} = load
define ptx_kernel void @rewritten(i64 %n, i32 %x, ptr %out) {
  %table = alloca [4 x i32], align 4
  store i32 3, ptr %table
  %b = getelementptr inbounds i32, ptr %table, i64 1
  store i32 17, ptr %b
  %c = getelementptr inbounds i32, ptr %table, i64 2
  store i32 -5, ptr %c
  %d = getelementptr inbounds i32, ptr %table, i64 3
  store i32 41, ptr %d
  %i = and i64 %n, 3
  %at = getelementptr inbounds i32, ptr %table, i64 %i
  %first = load i32, ptr %at
  store i32 %first, ptr %out
  store i32 9, ptr %c
  %second = load i32, ptr %at
  %next = getelementptr inbounds i32, ptr %out, i64 1
  store i32 %second, ptr %next
  ret void
}
