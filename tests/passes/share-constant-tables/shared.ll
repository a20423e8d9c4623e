; CHECK: @constant_table = private addrspace(1) constant [16 x i8] c"\03\00\00\00\FE\FF\FF\FF\07\00\00\00\07\00\00\00", align 8
; CHECK-NEXT: constant [16 x i8] c"\01\01\01\01\01\01\01\01\01\01\01\01\00\00\C0?", align 4
; CHECK-NOT: constant [
; CHECK-NOT: alloca
; ASM-NOT: .local
; ASM: ld.global

; REMARK: passed TableShared one %t (16 bytes) holds only constants
define ptx_kernel void @one(ptr %out, i32 %n) {
  %t = alloca [4 x i32], align 8
  %t.2 = getelementptr inbounds i8, ptr %t, i64 8
  store <2 x i32> <i32 3, i32 -2>, ptr %t, align 8
  store <2 x i32> splat (i32 7), ptr %t.2, align 8
  %i = and i32 %n, 3
  %at = getelementptr inbounds i32, ptr %t, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

; Equal tables become one.
define ptx_kernel void @either(ptr %out, i32 %n) {
  %t = alloca [4 x i32], align 8
  %u = alloca [4 x i32], align 4
  %t.2 = getelementptr inbounds i8, ptr %t, i64 8
  store <2 x i32> <i32 3, i32 -2>, ptr %t, align 8
  store <2 x i32> splat (i32 7), ptr %t.2, align 8
  %i = and i32 %n, 3
  call void @llvm.memset.p0.i64(ptr %u, i8 1, i64 12, i1 false)
  %u.3 = getelementptr inbounds i8, ptr %u, i64 12
  store float 1.5, ptr %u.3
  %c = icmp ugt i32 %n, 9
  %either = select i1 %c, ptr %t, ptr %u
  %at = getelementptr inbounds i32, ptr %either, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
