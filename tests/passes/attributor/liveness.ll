; Blocks that never run, and the values, stores and functions that nothing needs.

; CHECK-NOT: @log =
; CHECK: @seen = global
@log = internal global i32 0
@seen = global i32 0

; Only each other and a dead block call these.
; CHECK-NOT: {{@ping|@pong}}
define internal void @ping() {
  call void @pong()
  ret void
}

define internal void @pong() {
  call void @ping()
  ret void
}

; CHECK-LABEL: @work(
; CHECK-NOT: {{debug:|@ping}}
; CHECK: phi i32 [ %x, %entry ]
define internal i32 @work(i1 %is_debug, i32 %x) {
entry:
  br i1 %is_debug, label %debug, label %done
debug:
  call void @ping()
  br label %done
done:
  %r = phi i32 [ 0, %debug ], [ %x, %entry ]
  ret i32 %r
}

; CHECK-LABEL: @one_case(
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %join
; CHECK: phi i32 [ %x, %entry ]{{$}}
define internal i32 @one_case(i32 %mode, i32 %x) {
entry:
  switch i32 %mode, label %other [ i32 0, label %zero
                                   i32 1, label %join
                                   i32 2, label %join ]
zero:
  br label %join
other:
  br label %join
join:
  %r = phi i32 [ 1, %zero ], [ 2, %other ], [ %x, %entry ], [ %x, %entry ]
  ret i32 %r
}

; CHECK-LABEL: @two_cases(
; CHECK: switch i32 %mode, label %never [
; CHECK-NEXT: i32 0, label %zero
; CHECK-NEXT: i32 1, label %one
; CHECK-NEXT: i32 2, label %never
; CHECK: phi i32 [ 1, %zero ], [ %x, %one ]{{$}}
define internal i32 @two_cases(i32 %mode, i32 %x) {
entry:
  switch i32 %mode, label %join [ i32 0, label %zero
                                  i32 1, label %one
                                  i32 2, label %two ]
zero:
  br label %join
one:
  br label %join
two:
  br label %join
join:
  %r = phi i32 [ 1, %zero ], [ %x, %one ], [ 2, %two ], [ 3, %entry ]
  ret i32 %r
}

define ptx_kernel void @blocks(ptr %out, i32 %x) {
  %a = call i32 @work(i1 false, i32 %x)
  %b = call i32 @one_case(i32 2, i32 %a)
  %c = call i32 @two_cases(i32 0, i32 %b)
  %d = call i32 @two_cases(i32 1, i32 %b)
  %sum = add i32 %c, %d
  store i32 %sum, ptr %out
  ret void
}

; A variable that only feeds itself is of no use.
; CHECK-LABEL: @stores(
; CHECK-NEXT: entry:
; CHECK-NEXT: store i32 %x, ptr @seen
; CHECK-NEXT: ret void
define ptx_kernel void @stores(i32 %x) {
entry:
  %old = load i32, ptr @log
  %new = add i32 %old, %x
  store i32 %new, ptr @log
  store i32 %x, ptr @seen
  ret void
}

; The load goes on seeing the value of the store that is removed.
; CHECK-LABEL: @forwarded(
; CHECK-NEXT: entry:
; CHECK-NEXT: store i32 6, ptr %out
define ptx_kernel void @forwarded(ptr %out) {
entry:
  %a = alloca i32
  store i32 6, ptr %a
  %v = load i32, ptr %a
  store i32 %v, ptr %out
  ret void
}

; CHECK-LABEL: @needed(
; CHECK: store i32 %x, ptr %read
; CHECK: store volatile i32 %x, ptr %watched
define ptx_kernel void @needed(ptr %out, i32 %x) {
  %read = alloca i32
  %watched = alloca i32
  store i32 %x, ptr %read
  store volatile i32 %x, ptr %watched
  %v = load i32, ptr %read
  store i32 %v, ptr %out
  ret void
}

define internal void @ignore(ptr byval(i32) %p) memory(none) nosync nounwind willreturn {
  ret void
}

; CHECK-LABEL: @no_result(
; CHECK-NEXT: entry:
; CHECK-NEXT: ret void
define ptx_kernel void @no_result(i32 %x) {
entry:
  %a = alloca i32
  store i32 %x, ptr %a
  call void @ignore(ptr byval(i32) %a)
  ret void
}
