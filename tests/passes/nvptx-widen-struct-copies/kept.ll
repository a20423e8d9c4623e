; REMARK-NOT: CopyWidened
%union.Either = type { [2 x double] }

; A wide access might be misaligned.
; CHECK-LABEL: @aligned_to_four(
; CHECK-NOT: load
; CHECK: call void @llvm.memcpy
; CHECK-NOT: store
; CHECK: ret void
define ptx_kernel void @aligned_to_four(ptr %a, ptr %b) {
  %t = alloca [4 x float], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 4 %a, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %b, ptr align 16 %t, i64 16, i1 false)
  ret void
}

; A pointer must not become an integer.
; CHECK-LABEL: @holds_pointer(
; CHECK-NOT: load
; CHECK: call void @llvm.memcpy
; CHECK-NOT: store
; CHECK: ret void
define ptx_kernel void @holds_pointer(ptr %a, ptr %b) {
  %t = alloca { ptr, i64 }, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 %a, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 16 %t, i64 16, i1 false)
  ret void
}

; Another member may be a pointer.
; CHECK-LABEL: @holds_union(
; CHECK-NOT: load
; CHECK: call void @llvm.memcpy
; CHECK-NOT: store
; CHECK: ret void
define ptx_kernel void @holds_union(ptr %a, ptr %b) {
  %t = alloca %union.Either, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 %a, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 16 %t, i64 16, i1 false)
  ret void
}

; Lanes of single bytes would cost more than they save.
; CHECK-LABEL: @bytes(
; CHECK-NOT: load
; CHECK: call void @llvm.memcpy
; CHECK-NOT: store
; CHECK: ret void
define ptx_kernel void @bytes(ptr %a, ptr %b) {
  %t = alloca { double, i32, i8 }, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 %a, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 16 %t, i64 16, i1 false)
  ret void
}

; The accesses of a volatile copy are not ours to choose.
; CHECK-LABEL: @volatile(
; CHECK-NOT: load
; CHECK: call void @llvm.memcpy
; CHECK-NOT: store
; CHECK: ret void
define ptx_kernel void @volatile(ptr %a, ptr %b) {
  %t = alloca [4 x i32], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 %a, i64 16, i1 true)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 16 %t, i64 16, i1 true)
  ret void
}

; A table of this size is best read where it is.
; CHECK-LABEL: @large(
; CHECK-NOT: load
; CHECK: call void @llvm.memcpy
; CHECK-NOT: store
; CHECK: ret void
define ptx_kernel void @large(ptr %a, ptr %b) {
  %t = alloca [16 x i32], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 %a, i64 64, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 16 %t, i64 64, i1 false)
  ret void
}

; The parameter may be read in place.
; CHECK-LABEL: @from_parameter(
; CHECK-NOT: load
; CHECK: call void @llvm.memcpy
; CHECK-NOT: store
; CHECK: ret void
define ptx_kernel void @from_parameter(ptr byval([4 x i32]) align 16 %a) {
  %t = alloca [4 x i32], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 %a, i64 16, i1 false)
  ret void
}

define void @takes(ptr byval([4 x i32]) align 16 %s) {
  ret void
}

; The callee may be given the source.
; CHECK-LABEL: @to_parameter(
; CHECK-NOT: load
; CHECK: call void @llvm.memcpy
; CHECK-NOT: store
; CHECK: ret void
define ptx_kernel void @to_parameter(ptr %a, ptr %b) {
  %t = alloca [4 x i32], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 %a, i64 16, i1 false)
  call void @takes(ptr byval([4 x i32]) align 16 %t)
  ret void
}

; The last array is no padding, and one lane would spread poison over its bytes.
; CHECK-LABEL: @bytes_at_the_end(
; CHECK-NOT: load
; CHECK: call void @llvm.memcpy
define ptx_kernel void @bytes_at_the_end(ptr %out, i8 %n) {
  %t = alloca { i32, i32, i32, [4 x i8] }, align 16
  %first = getelementptr i8, ptr %t, i64 12
  store i8 %n, ptr %first
  %second = getelementptr i8, ptr %t, i64 13
  store i8 poison, ptr %second
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %out, ptr align 16 %t, i64 16, i1 false)
  ret void
}

; The other side is a variable too, which a front end reaches through a pointer that it keeps.
; CHECK-LABEL: @to_a_variable(
; CHECK: call void @llvm.memcpy
define ptx_kernel void @to_a_variable(ptr %out, i32 %n) {
  %t = alloca [4 x i32], align 16
  %items = alloca [4 x i32], align 16
  %kept = alloca ptr
  store i32 %n, ptr %t
  store ptr %items, ptr %kept
  %to = load ptr, ptr %kept
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %to, ptr align 16 %t, i64 16, i1 false)
  %first = load i32, ptr %items
  store i32 %first, ptr %out
  ret void
}
