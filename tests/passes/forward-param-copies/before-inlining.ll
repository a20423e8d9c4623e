; Inlining may make a device function's parameter the caller's own object, of another type.
; PIPELINE: forward-param-copies,outside-link

define internal i32 @first(ptr %p) noinline {
  %v = load i32, ptr %p, align 4, !tbaa !1
  ret i32 %v
}

; A forwarded load forgets what it knew of the copy's type.
; CHECK-LABEL: define internal i32 @loads(
; CHECK: load i32, ptr %s, align 4{{$}}
define internal i32 @loads(ptr byval(i32) align 4 %s) {
  %tmp = alloca i32, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 4, i1 false)
  %v = load i32, ptr %tmp, align 4, !tbaa !1
  ret i32 %v
}

; A callee's loads cannot be made to forget, so it keeps getting the copy.
; CHECK-LABEL: define internal i32 @calls(
; CHECK: call i32 @first(ptr %tmp)
; REMARK: missed CopyKept calls {{.*}} which inlining could change.
define internal i32 @calls(ptr byval(i32) align 4 %s) {
  %tmp = alloca i32, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 4, i1 false)
  %v = call i32 @first(ptr %tmp)
  ret i32 %v
}

; That does not hold for a function that is never inlined.
; CHECK-LABEL: define internal i32 @never_inlined(
; CHECK: call i32 @first(ptr %s)
define internal i32 @never_inlined(ptr byval(i32) align 4 %s) noinline {
  %tmp = alloca i32, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %tmp, ptr %s, i64 4, i1 false)
  %v = call i32 @first(ptr %tmp)
  ret i32 %v
}

define ptx_kernel void @caller(ptr %out) {
  %a = call i32 @loads(ptr byval(i32) align 4 %out)
  %b = call i32 @calls(ptr byval(i32) align 4 %out)
  %c = call i32 @never_inlined(ptr byval(i32) align 4 %out)
  %ab = add i32 %a, %b
  %sum = add i32 %ab, %c
  store i32 %sum, ptr %out
  ret void
}

!0 = !{!"int", !{!"root"}, i64 0}
!1 = !{!0, !0, i64 0}
