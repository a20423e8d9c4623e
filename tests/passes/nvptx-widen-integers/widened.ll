; REMARK: passed IntegersWidened distance Computes 3 narrow operations
; The difference cannot wrap, so nothing is masked.
; CHECK-LABEL: @distance(
; CHECK: call i32 @llvm.umax.i32
; CHECK: call i32 @llvm.umin.i32
; CHECK: %[[D:.*]] = sub i32
; CHECK-NEXT: icmp ugt i32 %[[D]], 200
define ptx_kernel void @distance(ptr %p, i8 %b) {
  %a = load i8, ptr %p
  %high = call i8 @llvm.umax.i8(i8 %a, i8 %b)
  %low = call i8 @llvm.umin.i8(i8 %a, i8 %b)
  %d = sub nuw i8 %high, %low
  %far = icmp ugt i8 %d, -56
  %flag = zext i1 %far to i32
  store i32 %flag, ptr %p
  ret void
}

; A sum that may wrap is cut before anything sees its high bits. A store does not see them.
; CHECK-LABEL: @wrapping(
; CHECK: phi i32
; CHECK: %[[SUM:.*]] = add i32
; CHECK: %[[CUT:.*]] = trunc i32 %[[SUM]] to i16
; CHECK: %[[SIGNED:.*]] = sext i16 %[[CUT]] to i32
; CHECK: icmp slt i32 %[[SIGNED]], 0
define ptx_kernel void @wrapping(ptr %p, i32 %start) {
entry:
  %first = trunc i32 %start to i16
  br label %loop
loop:
  %sum = phi i16 [ %first, %entry ], [ %next, %loop ]
  %next = add i16 %sum, 9000
  %wrapped = icmp slt i16 %next, 0
  br i1 %wrapped, label %done, label %loop
done:
  store i16 %next, ptr %p
  ret void
}

; One web may be read with both signs, and may feed a web of the other width.
; CHECK-LABEL: @both_signs(
; CHECK: lshr i32
; CHECK: ashr i32
; CHECK: mul i32
define ptx_kernel void @both_signs(ptr %p, i8 %x) {
  %y = or i8 %x, -128
  %up = lshr i8 %y, 1
  %down = ashr i8 %y, 2
  %mixed = xor i8 %up, %down
  %half = sext i8 %mixed to i16
  %scaled = mul i16 %half, 999
  %long = zext i16 %scaled to i64
  store i64 %long, ptr %p
  %real = sitofp i8 %down to float
  %q = getelementptr i8, ptr %p, i64 8
  store float %real, ptr %q
  ret void
}

; Only a difference that cannot wrap is the distance that `sad` gives.
; CHECK-LABEL: @absolute(
; CHECK: call i32 @llvm.nvvm.sad.i(i32 %a, i32 %b, i32 0)
; CHECK: call i32 @llvm.abs.i32(i32 %wraps
define ptx_kernel void @absolute(ptr %p, i8 %x, i8 %y, i32 %z) {
  %a = zext i8 %x to i32
  %b = sext i8 %y to i32
  %exact = sub nsw i32 %a, %b
  %near = call i32 @llvm.abs.i32(i32 %exact, i1 true)
  %wraps = sub i32 %near, %z
  %far = call i32 @llvm.abs.i32(i32 %wraps, i1 false)
  store i32 %far, ptr %p
  ret void
}

; A comparison joins no webs, and may want the sign that neither has.
; CHECK-LABEL: @two_webs(
; CHECK-COUNT-2: lshr i32
; CHECK: icmp slt i32
define ptx_kernel void @two_webs(ptr %p, i8 %a, i8 %b) {
  %x = lshr i8 %a, 0
  %y = lshr i8 %b, 2
  %less = icmp slt i8 %x, %y
  store i1 %less, ptr %p
  ret void
}
