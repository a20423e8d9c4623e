%array = type { ptr, ptr, i64, i64, ptr, [1 x i64], [1 x i64] }

@_ZN08NumbaEnv1m5numbaE5ArrayIfLi1E1A7mutable7alignedEx = common global ptr null

; Strides and plain integers may be anything.
; CHECK-LABEL: define ptx_kernel void @_ZN1m5numba
; CHECK-SAME: i64 range(i64 0, 2305843009213693952) %size, i64 %item, ptr %data,
; CHECK-SAME: i64 range(i64 0, 2305843009213693952) %shape, i64 %stride, i64 %n)
define ptx_kernel void @_ZN1m5numbaE5ArrayIfLi1E1A7mutable7alignedEx(ptr %m, ptr %p, i64 %size, i64 %item, ptr %data, i64 %shape, i64 %stride, i64 %n) {
  %shapes = insertvalue [1 x i64] undef, i64 %shape, 0
  %strides = insertvalue [1 x i64] undef, i64 %stride, 0
  %inserted.meminfo = insertvalue %array undef, ptr %m, 0
  %inserted.parent = insertvalue %array %inserted.meminfo, ptr %p, 1
  %inserted.nitems = insertvalue %array %inserted.parent, i64 %size, 2
  %inserted.itemsize = insertvalue %array %inserted.nitems, i64 %item, 3
  %inserted.data = insertvalue %array %inserted.itemsize, ptr %data, 4
  %inserted.shape = insertvalue %array %inserted.data, [1 x i64] %shapes, 5
  %inserted.strides = insertvalue %array %inserted.shape, [1 x i64] %strides, 6
  store i64 %shape, ptr %data
  ret void
}

; It has no environment, so it is not Numba's.
; CHECK-LABEL: define ptx_kernel void @_ZN1m5other
; CHECK-SAME: i64 %size, i64 %item, ptr %data, i64 %shape, i64 %stride, i64 %n)
define ptx_kernel void @_ZN1m5otherE5ArrayIfLi1E1A7mutable7alignedEx(ptr %m, ptr %p, i64 %size, i64 %item, ptr %data, i64 %shape, i64 %stride, i64 %n) {
  %shapes = insertvalue [1 x i64] undef, i64 %shape, 0
  %strides = insertvalue [1 x i64] undef, i64 %stride, 0
  %inserted.meminfo = insertvalue %array undef, ptr %m, 0
  %inserted.parent = insertvalue %array %inserted.meminfo, ptr %p, 1
  %inserted.nitems = insertvalue %array %inserted.parent, i64 %size, 2
  %inserted.itemsize = insertvalue %array %inserted.nitems, i64 %item, 3
  %inserted.data = insertvalue %array %inserted.itemsize, ptr %data, 4
  %inserted.shape = insertvalue %array %inserted.data, [1 x i64] %shapes, 5
  %inserted.strides = insertvalue %array %inserted.shape, [1 x i64] %strides, 6
  store i64 %shape, ptr %data
  ret void
}
