; An empty type has nothing to align. Codegen refuses one, so only the IR is checked.

; The parameter beside it is still promoted.
; CHECK-LABEL: define internal i32 @callee({} %empty, { i32 } alignstack(16) %full)
define internal i32 @callee({} %empty, { i32 } %full) {
  %v = extractvalue { i32 } %full, 0
  ret i32 %v
}

; CHECK-LABEL: @caller(
; CHECK: @callee({} zeroinitializer, { i32 } alignstack(16) { i32 1 })
define ptx_kernel void @caller(ptr %out) {
  %v = call i32 @callee({} zeroinitializer, { i32 } { i32 1 })
  store i32 %v, ptr %out
  ret void
}
