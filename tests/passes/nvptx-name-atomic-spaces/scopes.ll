@count = internal addrspace(3) global i64 undef

; ASM-LABEL: proved(
; ASM: atom.sys.global.max.s32
; ASM: atom.sys.global.cas.b32
; ASM: atom.cta.global.add.f32
; ASM: atom.cta.shared.add.u64
; REMARK: passed PointersPromoted proved Made 4 scoped atomics specific.
define ptx_kernel void @proved(ptr %p, ptr %f, ptr %out, i32 %n) {
  store i64 3, ptr addrspace(3) @count
  %a = call i32 @llvm.nvvm.atomic.max.gen.i.sys.i32.p0(ptr %p, i32 -1)
  %b = call i32 @llvm.nvvm.atomic.cas.gen.i.sys.i32.p0(ptr %p, i32 %a, i32 %n)
  %c = call float @llvm.nvvm.atomic.add.gen.f.cta.f32.p0(ptr %f, float 1.0)
  %d = call i64 @llvm.nvvm.atomic.add.gen.i.cta.i64.p0(ptr addrspacecast (ptr addrspace(3) @count to ptr), i64 1)
  store i64 %d, ptr %out
  ret void
}

; ASM-LABEL: unknown(
; ASM: atom.sys.exch.b32
; REMARK-NOT: passed
define void @unknown(ptr %p) {
  %a = call i32 @llvm.nvvm.atomic.exch.gen.i.sys.i32.p0(ptr %p, i32 1)
  ret void
}
