; Aggregates that stay values, one for each rule.

; SROA will remove a spill that is read at fixed offsets.
; CHECK-LABEL: @fixed_offsets([8 x i32] %s,
; REMARK-NOT: fixed_offsets
define ptx_kernel void @fixed_offsets([8 x i32] %s, ptr %out) {
  %tmp = alloca [8 x i32]
  store [8 x i32] %s, ptr %tmp
  %v = load i32, ptr %tmp
  store i32 %v, ptr %out
  ret void
}

; A store to other memory is no spill.
; CHECK-LABEL: @stored_elsewhere([8 x i32] %s,
; REMARK-NOT: stored_elsewhere
define ptx_kernel void @stored_elsewhere([8 x i32] %s, i64 %n, ptr %out) {
  store [8 x i32] %s, ptr %out
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %out, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; Other modules pass a device function the value.
; CHECK-LABEL: @device_function([8 x i32] %s,
; REMARK-NOT: device_function
define void @device_function([8 x i32] %s, i64 %n, ptr %out) {
  %tmp = alloca [8 x i32]
  store [8 x i32] %s, ptr %tmp
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The user asked for no changes.
; CHECK-LABEL: @unoptimized([8 x i32] %s,
; REMARK: missed AggregateKept unoptimized {{.*}} is marked optnone.
define ptx_kernel void @unoptimized([8 x i32] %s, i64 %n, ptr %out) noinline optnone {
  %tmp = alloca [8 x i32]
  store [8 x i32] %s, ptr %tmp
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; The attribute decides where the host puts the argument.
; CHECK-LABEL: @realigned([8 x i32] alignstack(16) %s,
; REMARK: missed AggregateKept realigned {{.*}} it is marked `alignstack(16)`.
define ptx_kernel void @realigned([8 x i32] alignstack(16) %s, i64 %n, ptr %out) {
  %tmp = alloca [8 x i32]
  store [8 x i32] %s, ptr %tmp
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; Its type asks for more alignment than a parameter can have.
; CHECK-LABEL: @over_aligned({ <64 x i32> } %s,
; REMARK: missed AggregateKept over_aligned {{.*}} its layout would change.
define ptx_kernel void @over_aligned({ <64 x i32> } %s, i64 %n, ptr %out) {
  %tmp = alloca { <64 x i32> }
  store { <64 x i32> } %s, ptr %tmp
  %i = and i64 %n, 63
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
