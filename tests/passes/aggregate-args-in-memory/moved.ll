; Aggregates that are spilled to get an address.

%Mixed = type { i8, [8 x i32], i64 }

define internal i32 @pick(ptr %p, i64 %n) noinline {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

; The spill becomes a copy, and a member that is used as a value becomes a load.
; CHECK-LABEL: @indexed(i8 %tag, ptr byval({{.*}}) align 8 %s, i64 %n,
; CHECK: = load i64, ptr %s.at
; CHECK: @llvm.memcpy{{.*}} %tmp, ptr align 8 %s, i64 48,
; ASM-LABEL: .entry indexed(
; ASM-NEXT: .param .u8 indexed_param_0,
; ASM-NEXT: .param .align 8 .b8 indexed_param_1[48],
; ASM-NEXT: .param .u64 indexed_param_2,
; REMARK: passed AggregateInMemory indexed Takes parameter 2 (%s) in memory.
define ptx_kernel void @indexed(i8 %tag, %Mixed %s, i64 %n, ptr %out) {
  %tmp = alloca %Mixed
  store %Mixed %s, ptr %tmp
  %row = getelementptr inbounds i8, ptr %tmp, i64 4
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %row, i64 %i
  %v = load i32, ptr %at
  %last = extractvalue %Mixed %s, 2
  %second = getelementptr inbounds i64, ptr %out, i64 1
  store i64 %last, ptr %second
  store i32 %v, ptr %out
  ret void
}

; Only a member is spilled, for a callee.
; CHECK-LABEL: @member(ptr byval(
; CHECK: %s.at = getelementptr inbounds i8, ptr %s, i64 4
; CHECK-NEXT: @llvm.memcpy{{.*}} ptr align 4 %s.at, i64 32,
; REMARK-NEXT: passed AggregateInMemory member
define ptx_kernel void @member(%Mixed noundef %s, i64 %n, ptr %out) {
  %tmp = alloca [8 x i32]
  %row = extractvalue %Mixed %s, 1
  store [8 x i32] %row, ptr %tmp
  %v = call i32 @pick(ptr %tmp, i64 %n)
  store i32 %v, ptr %out
  ret void
}

; A packed struct gains no alignment.
; CHECK-LABEL: @packed(i8 %tag, ptr byval({{.*}}) align 1 %s,
; ASM: .param .align 1 .b8 packed_param_1[33],
define ptx_kernel void @packed(i8 %tag, <{ [8 x i32], i8 }> %s, i64 %n, ptr %out) {
  %tmp = alloca <{ [8 x i32], i8 }>, align 4
  store <{ [8 x i32], i8 }> %s, ptr %tmp
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; A volatile spill stays a store, of a value that is now loaded.
; CHECK-LABEL: @volatile_spill(ptr byval([8 x i32]) align 4 %s,
; CHECK: store volatile [8 x i32] %s.value, ptr %tmp
define ptx_kernel void @volatile_spill([8 x i32] %s, i64 %n, ptr %out) {
  %tmp = alloca [8 x i32]
  store volatile [8 x i32] %s, ptr %tmp
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
