; Without the module flag, the name means nothing.
; CHECK: define void @trace_debug__(ptr noalias %out)
define void @trace_debug__(ptr noalias %out) {
  store i32 1, ptr %out
  ret void
}
