; The kernel's first instruction is among those that are replaced.

; CHECK-LABEL: @k(ptr byval
; CHECK-DAG: load i64, ptr %s.at
; CHECK-DAG: load ptr, ptr %s.at
; CHECK: call void @llvm.memcpy
define ptx_kernel void @k({ [8 x i32], i64, ptr } %s) {
  %i = extractvalue { [8 x i32], i64, ptr } %s, 1
  %out = extractvalue { [8 x i32], i64, ptr } %s, 2
  %table = extractvalue { [8 x i32], i64, ptr } %s, 0
  %tmp = alloca [8 x i32], align 4
  store [8 x i32] %table, ptr %tmp
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
