; PIPELINE: forward-param-copies,default<O3>
; The copy is what makes it legal to read floats as integers. Once the read is forwarded and
; inlined, it must not claim to be unaffected by a store of a float.

define internal i32 @bits(ptr byval([4 x float]) align 4 %s, i64 %i) {
  %tmp = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 16, i1 false)
  %at = getelementptr inbounds i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at, !tbaa !3
  ret i32 %v
}

; CHECK-LABEL: @punned(
; CHECK: store float %x
; CHECK: load i32
define ptx_kernel void @punned(ptr align 4 %p, ptr %out, i64 %n, float %x) {
  store float %x, ptr %p, !tbaa !5
  %i = and i64 %n, 3
  %v = call i32 @bits(ptr byval([4 x float]) align 4 %p, i64 %i)
  store float 0.0, ptr %p, !tbaa !5
  store i32 %v, ptr %out, !tbaa !3
  ret void
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!2, !2, i64 0}
!4 = !{!"float", !1, i64 0}
!5 = !{!4, !4, i64 0}
