; Functions that get no private version, one for each rule.

declare void @once() noduplicate

; The linker may put a different function in its place.
; CHECK: define weak i32 @replaceable(
; REMARK-NOT: {{replaceable|no_pointer|not_called}}
define weak i32 @replaceable(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; Without a pointer there is nothing to prove.
; CHECK: define linkonce_odr i32 @no_pointer(
define linkonce_odr i32 @no_pointer(i32 %v) {
  ret i32 %v
}

; Nor is there without a call.
; CHECK: define weak_odr i32 @not_called(
define weak_odr i32 @not_called(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: define linkonce_odr i32 @omp_test_lock(
; REMARK: missed NotInternalized omp_test_lock {{.*}} know it by its name.
define linkonce_odr i32 @omp_test_lock(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: define linkonce_odr i32 @unoptimized(
; REMARK: missed NotInternalized unoptimized {{.*}} marked optnone.
define linkonce_odr i32 @unoptimized(ptr %p) noinline optnone {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: define weak_odr i32 @unique(
; REMARK-NEXT: missed NotInternalized unique {{.*}} marked noduplicate.
define weak_odr i32 @unique(ptr %p) noduplicate {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: define weak_odr i32 @unique_call(
; REMARK-NEXT: missed NotInternalized unique_call {{.*}} must not be duplicated.
define weak_odr i32 @unique_call(ptr %p) {
  call void @once() noduplicate
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-NOT: .local
define ptx_kernel void @k(ptr %in, ptr %out) {
  call i32 @no_pointer(i32 1)
  %v0 = call i32 @replaceable(ptr %in)
  store volatile i32 %v0, ptr %out
  %v1 = call i32 @omp_test_lock(ptr %in)
  store volatile i32 %v1, ptr %out
  %v2 = call i32 @unoptimized(ptr %in)
  store volatile i32 %v2, ptr %out
  %v3 = call i32 @unique(ptr %in)
  store volatile i32 %v3, ptr %out
  %v4 = call i32 @unique_call(ptr %in)
  store volatile i32 %v4, ptr %out
  ret void
}
