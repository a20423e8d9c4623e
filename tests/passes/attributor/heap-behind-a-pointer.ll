; UNVERIFIED: no single launch leads to the method
declare ptr @malloc(i64)
declare void @free(ptr)

; One kernel takes the address, as a constructor does, and another calls it.
; CHECK-LABEL: @method(
; CHECK: call ptr @malloc(i64 64)
define internal i32 @method(i64 %i) {
  %block = call ptr @malloc(i64 64)
  store i32 7, ptr %block
  %at = getelementptr i32, ptr %block, i64 %i
  %v = load i32, ptr %at
  call void @free(ptr %block)
  ret i32 %v
}

define ptx_kernel void @construct(ptr %object) {
  store ptr @method, ptr %object
  ret void
}

define ptx_kernel void @use(ptr %object, ptr %out) {
  %callee = load ptr, ptr %object
  %v = call i32 %callee(i64 0)
  store i32 %v, ptr %out
  ret void
}
