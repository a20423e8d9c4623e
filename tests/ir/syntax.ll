; Syntax that LLVM 22 prints and that the corpus lacks. It need not survive codegen.
source_filename = "dir with spaces/\22quoted\22.cu"

module asm ".global .b8 from_asm[4];"

%Opaque = type opaque
%Packed = type <{ i8, i32 }>
%"odd name, with {braces}" = type { %Packed, [0 x i8], {} }
%0 = type { ptr addrspace(3), <2 x bfloat> }

$group = comdat any

@string = private unnamed_addr constant [12 x i8] c"a, \22b\22 @f\5C\0A\00", align 1
@"name with @ and \22" = addrspace(1) externally_initialized global i32 1, section "a, b", align 8
@0 = internal global %0 zeroinitializer
@unknown = external global %Opaque
@weak = extern_weak addrspace(4) constant i32
@odd = global %"odd name, with {braces}" { %Packed <{ i8 -1, i32 2 }>, [0 x i8] zeroinitializer, {} zeroinitializer }
@floats = global { half, bfloat, float, double, fp128 } { half 1.0, bfloat 0xR7FC0, float -0.0, double 0x7FF0000000000000, fp128 0xL00000000000000003FFF000000000000 }
@splat = global <4 x i32> splat (i32 7)
@vector = global <2 x ptr> <ptr @string, ptr poison>
@wide = global i128 -170141183460469231731687303715884105728
@inside = global ptr getelementptr inbounds nuw inrange(-1, 4) (i8, ptr @string, i64 3)
@distance = global i64 sub (i64 ptrtoint (ptr @string to i64), i64 ptrtoint (ptr @0 to i64))
@cast = linkonce_odr hidden global ptr addrspacecast (ptr addrspace(4) @weak to ptr), comdat($group), !note !0
@label = global ptr blockaddress(@control, %indirect)
@equivalent = global ptr dso_local_equivalent @external
@with_attributes = global i32 0 #0
@llvm.used = appending global [1 x ptr] [ptr @numbers], section "llvm.metadata"

@alias = weak_odr alias i8, getelementptr (i8, ptr @string, i64 1)

declare !note !0 void @external()
declare i32 @variadic(ptr, ...)
declare i32 @personality(...)
declare void @far() addrspace(1)

define protected fastcc noundef range(i32 0, 10) i32 @numbers(i32 signext %i, float nofpclass(nan inf) %f, <2 x i32> %v) unnamed_addr #1 section "code" comdat($group) align 16 prefix i32 1 {
  %a = add nuw nsw i32 %i, -1
  %b = sdiv exact i32 %a, 2
  %c = or disjoint i32 %b, 1
  %d = zext nneg i32 %c to i64
  %e = trunc nuw nsw i64 %d to i1
  %g = icmp samesign ult <2 x i32> %v, splat (i32 3)
  %h = fmul reassoc nnan arcp float %f, 0x3FB99999A0000000
  %j = fneg fast float %h
  %k = fcmp nnan true float %j, 1.0
  %l = fcmp false float %j, %h
  %m = select nsz i1 %e, float %j, float undef
  %n = fptrunc contract float %m to half
  %o = shufflevector <2 x i32> %v, <2 x i32> poison, <3 x i32> <i32 0, i32 poison, i32 1>
  %p = insertelement <3 x i32> %o, i32 %c, i64 1
  %q = extractelement <3 x i32> %p, i8 2
  %r = insertvalue { i32, [2 x float] } poison, float %m, 1, 0
  %s = extractvalue { i32, [2 x float] } %r, 1, 0
  %"quoted, name" = freeze i32 %q
  %t = call afn float @llvm.experimental.constrained.fadd.f32(float %f, float %s, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret i32 %"quoted, name"
}

define void @memory(ptr captures(address_is_null) initializes((0, 4), (8, 12)) %p, <2 x i64> %indices, i32 %n) {
  %Packed = alloca %Packed, i32 %n, align 4
  %a = load atomic volatile i32, ptr %p syncscope("block") acquire, align 4, !note !0
  store atomic i32 %a, ptr %Packed seq_cst, align 4
  %b = cmpxchg weak volatile ptr %p, i32 0, i32 %a syncscope("device") acq_rel monotonic, align 4
  %c = atomicrmw volatile uinc_wrap ptr %p, i32 1 monotonic, align 4
  %d = atomicrmw fadd ptr %p, <2 x half> splat (half 1.0) release, align 4
  fence syncscope("cluster") seq_cst
  %e = getelementptr nusw nuw i32, ptr %p, <2 x i64> %indices
  %f = ptrtoaddr ptr %p to i64
  %g = va_arg ptr %Packed, %Packed
  ret void
}

define void @calls(ptr %callee, ...) {
  %a = call i32 (ptr, ...) @variadic(ptr nonnull @string, double 1.0)
  %b = notail call coldcc zeroext i8 %callee(ptr byval(%Packed) align 1 @odd) #0
  %c = call { i32, i32 } asm sideeffect alignstack "mov.b32 $0, %tid.x; // \22, @string", "=r,=r,r,~{memory}"(i32 %a)
  call void @llvm.assume(i1 true) [ "align"(ptr %callee, i64 16), "cold"() ]
  call addrspace(1) void @far()
  musttail call void (ptr, ...) @calls(ptr %callee, ...)
  ret void
}

define i32 @control(i32 %n, ptr %to) personality ptr @personality {
entry:
  switch i32 %n, label %"odd: label" [
    i32 -1, label %indirect
    i32 2, label %indirect
  ], !prof !1
"odd: label":
  switch i32 %n, label %try []
indirect:
  %from = phi i32 [ %later, %indirect ], [ 0, %entry ], [ 0, %entry ]
  %later = add i32 %from, 1
  indirectbr ptr %to, [label %indirect, label %try]
try:
  %v = invoke i32 (ptr, ...) @variadic(ptr null) to label %jump unwind label %catch
jump:
  callbr void asm "", "!i"() to label %done [label %never]
catch:
  %caught = landingpad { ptr, i32 } cleanup catch ptr @string filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %caught
never:
  unreachable
dead:
  %self = getelementptr i8, ptr %self, i64 1
  br label %dead
done:
  ret i32 %v
}

attributes #0 = { "key"="a \22value\22, #1" }
attributes #1 = { alignstack=8 strictfp memory(read, argmem: readwrite) vscale_range(1,2) "flag" }

!named = !{!0}
!0 = distinct !{!0, !"text with !1 and }", ptr @string, null}
!1 = !{!"branch_weights", i32 1, i32 2, i32 3}
