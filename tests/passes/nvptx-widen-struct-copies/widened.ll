; Memory is reached by vectors, and the variable by fields, as integers that SROA can split.
; The fields share a type tag.
; CHECK-LABEL: @floats(
; CHECK: load <4 x float>, ptr %a, align 16, !tbaa
; CHECK-COUNT-4: store i32
; CHECK-COUNT-4: load i32
; CHECK: store <4 x float> %{{.*}}, ptr %b, align 16, !tbaa
; CHECK-NOT: @llvm.memcpy
; REMARK: passed CopyWidened floats
define ptx_kernel void @floats(ptr %a, ptr %b) {
  %t = alloca { float, float, float, float }, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 %a, i64 16, i1 false), !tbaa.struct !0
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 16 %t, i64 16, i1 false), !tbaa.struct !0
  ret void
}

; Two pieces.
; CHECK-LABEL: @doubles(
; CHECK-COUNT-2: load <2 x double>
; CHECK-COUNT-2: store <2 x double>
define ptx_kernel void @doubles(ptr %a, ptr %b) {
  %t = alloca { [2 x double], { double, double } }, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 %a, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 16 %t, i64 32, i1 false)
  ret void
}

; Fields that differ are integers of the least width, and so is the padding.
; CHECK-LABEL: @mixed(
; CHECK: load <4 x i32>
define ptx_kernel void @mixed(ptr %a, ptr %b) {
  %t = alloca { double, float, [4 x i8] }, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 %a, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %b, ptr align 16 %t, i64 16, i1 false)
  ret void
}

!0 = !{i64 0, i64 4, !1, i64 4, i64 4, !1, i64 8, i64 4, !1, i64 12, i64 4, !1}
!1 = !{!2, !2, i64 0}
!2 = !{!"float", !3, i64 0}
!3 = !{!"root"}
