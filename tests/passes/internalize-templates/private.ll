; Functions whose calls go to a private version.

$only_called = comdat any
$group = comdat any

@table = global ptr @address_taken
@guard = linkonce_odr global i32 0, comdat($group)

; No other module can need this definition, so it changes in place.
; CHECK: define internal i32 @only_called(ptr %p) {
; REMARK: passed Internalized only_called
define linkonce_odr hidden i32 @only_called(ptr %p) comdat {
  %v = load i32, ptr %p
  ret i32 %v
}

; An explicit instantiation is there for other modules.
; CHECK: define weak_odr i32 @exported(
; REMARK-NEXT: passed Internalized exported
define weak_odr i32 @exported(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; Its address must equal the one that other modules take.
; CHECK: define linkonce_odr i32 @address_taken(
define linkonce_odr i32 @address_taken(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; The linker keeps or drops a comdat as a whole.
; CHECK: define linkonce_odr i32 @grouped(ptr %p) comdat($group)
define linkonce_odr i32 @grouped(ptr %p) comdat($group) {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @k(
; CHECK: call i32 @only_called(
; CHECK: call i32 @exported.local(
; CHECK: call i32 @address_taken.local(
; CHECK: call i32 @grouped.local(
define ptx_kernel void @k(ptr %in, ptr %out) {
  %v0 = call i32 @only_called(ptr %in)
  store volatile i32 %v0, ptr %out
  %v1 = call i32 @exported(ptr %in)
  store volatile i32 %v1, ptr %out
  %v2 = call i32 @address_taken(ptr %in)
  store volatile i32 %v2, ptr %out
  %v3 = call i32 @grouped(ptr %in)
  store volatile i32 %v3, ptr %out
  ret void
}
