; Registers are taken for the whole kernel, so they do not pay for a path that hardly runs.
; REMARK: analysis ArrayKept huge_argument {{.*}} hardly ever runs
; CHECK-LABEL: @huge_argument(
; CHECK-NOT: select
define ptx_kernel void @huge_argument(ptr %p, float %x, i32 %i) {
  %a = alloca [2 x i32]
  %is_usual = fcmp ult float %x, 1.056150e+05
  %is_infinite = fcmp oeq float %x, 0x7FF0000000000000
  %is_easy = or i1 %is_usual, %is_infinite
  br i1 %is_easy, label %done, label %slow
slow:
  store i64 7, ptr %a, align 4
  %bit = and i32 %i, 1
  %at = getelementptr i32, ptr %a, i32 %bit
  %v = load i32, ptr %at
  store i32 %v, ptr %p
  br label %done
done:
  ret void
}

; REMARK: analysis ArrayKept rarely_called {{.*}} hardly ever runs
; CHECK-LABEL: @rarely_called(
; CHECK-NOT: select
define internal i32 @rarely_called(i32 %i) {
  %a = alloca [2 x i32]
  store i64 7, ptr %a, align 4
  %bit = and i32 %i, 1
  %at = getelementptr i32, ptr %a, i32 %bit
  %v = load i32, ptr %at
  ret i32 %v
}

; CHECK-LABEL: @unlikely_caller(
define ptx_kernel void @unlikely_caller(ptr %p, i32 %i) {
  %is_odd = trunc i32 %i to i1
  br i1 %is_odd, label %slow, label %done, !prof !{!"branch_weights", i32 1, i32 2000}
slow:
  %v = call i32 @rarely_called(i32 %i)
  store i32 %v, ptr %p
  br label %done
done:
  ret void
}

; The same array on the likely side goes. Its lifetime starts with nothing in it, which keeps an
; enclosing loop from carrying the elements in registers.
; REMARK: passed ArrayScalarized usual_argument
; CHECK-LABEL: @usual_argument(
; CHECK: call void @llvm.lifetime.start
; CHECK-COUNT-2: store i32 undef
; CHECK: select
define ptx_kernel void @usual_argument(ptr %p, float %x, i32 %i) {
  %a = alloca [2 x i32]
  %is_usual = fcmp ult float %x, 1.056150e+05
  br i1 %is_usual, label %fast, label %done
fast:
  call void @llvm.lifetime.start.p0(ptr %a)
  %bit = and i32 %i, 1
  %at = getelementptr i32, ptr %a, i32 %bit
  store i32 %i, ptr %at
  %v = load i32, ptr %at
  store i32 %v, ptr %p
  br label %done
done:
  ret void
}
