@format = private constant [4 x i8] c"%d\0A\00"
declare i32 @vprintf(ptr, ptr)

; CHECK-LABEL: @two(
; CHECK: lifetime.start.p0(ptr %a)
; CHECK-NEXT: store
; CHECK-NEXT: @vprintf
; CHECK-NEXT: lifetime.end.p0(ptr %a)
; CHECK-NEXT: lifetime.start.p0(ptr %b)
; ASM: __local_depot0[16]
; REMARK: passed PrintfBuffersShared two The arguments of 2 calls
define ptx_kernel void @two(i32 %m, i32 %n) {
  %a = alloca { i32, i64 }, align 8
  %b = alloca { i32, i64 }, align 8
  store i32 %m, ptr %a
  call i32 @vprintf(ptr @format, ptr %a)
  store i32 %n, ptr %b
  call i32 @vprintf(ptr @format, ptr %b)
  ret void
}

; One buffer is filled in another block, one is read again, and one serves two calls.
; CHECK-LABEL: @kept(
; CHECK-NOT: lifetime
; CHECK: ret void
define ptx_kernel void @kept(ptr %out, i32 %n) {
entry:
  %early = alloca { i32 }, align 8
  %read = alloca { i32 }, align 8
  %twice = alloca { i32 }, align 8
  %alone = alloca { i32 }, align 8
  store i32 %n, ptr %early
  br label %next
next:
  call i32 @vprintf(ptr @format, ptr %early)
  store i32 %n, ptr %read
  call i32 @vprintf(ptr @format, ptr %read)
  %v = load i32, ptr %read
  store i32 %v, ptr %out
  store i32 %n, ptr %twice
  call i32 @vprintf(ptr @format, ptr %twice)
  call i32 @vprintf(ptr @format, ptr %twice)
  store i32 %n, ptr %alone
  call i32 @vprintf(ptr @format, ptr %alone)
  ret void
}
