; Which functions get a private version, and which originals stay.
; ARCH: gfx942

$grouped = comdat any
$alone = comdat any

@guard = linkonce_odr addrspace(1) global i32 0, comdat($grouped)
@second_name = alias i32 (i32), ptr @aliased

; Other modules may pass anything.
; CHECK-LABEL: define i32 @exported(
; CHECK: call i32 @exported(i32 %left, i32 %by)
; REMARK: passed Internalized exported
define i32 @exported(i32 %n, i32 %by) {
  %is_done = icmp eq i32 %n, 0
  br i1 %is_done, label %done, label %more
more:
  %left = lshr i32 %n, 1
  %rest = call i32 @exported(i32 %left, i32 %by)
  %r = add i32 %rest, %by
  ret i32 %r
done:
  ret i32 0
}

; REMARK-NOT: Internalized uncalled
define i32 @uncalled(i32 %x) {
  ret i32 %x
}

; REMARK: missed NotInternalized replaceable {{.*}} may replace it with another.
define weak i32 @replaceable() {
  ret i32 1
}

; CHECK-NOT: @alone(
define linkonce_odr i32 @alone(i32 %x) comdat {
  ret i32 %x
}

; The linker may pick this module's group for the sake of @guard.
; CHECK: define linkonce_odr i32 @grouped(
define linkonce_odr i32 @grouped(i32 %x) comdat {
  ret i32 %x
}

; CHECK: define internal i32 @aliased(
; CHECK: ret i32 %x
define internal i32 @aliased(i32 %x) {
  ret i32 %x
}

; CHECK-LABEL: @k(
; CHECK: %b = call i32 @replaceable()
; CHECK: %sum = add i32 %e, %b
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %n) {
  %a = call i32 @exported(i32 %n, i32 3)
  %b = call i32 @replaceable()
  %c = call i32 @alone(i32 %a)
  %d = call i32 @grouped(i32 %c)
  %one = call i32 @aliased(i32 1)
  %e = add i32 %d, %one
  %sum = add i32 %e, %b
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define internal i32 @exported.local(
; CHECK: call i32 @exported.local(i32 %left, i32 3)
; CHECK-NOT: {{uncalled|replaceable}}.local
