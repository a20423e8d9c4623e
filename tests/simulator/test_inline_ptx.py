"""Inline PTX. The expected values follow from the PTX manual."""

from array import array

import pytest

from tests.simulator.harness import AMD, ints, kernel, per_thread, run
from warpopt.simulator import BudgetError, FaultError, UnmodelledError

HALVES = "{ .reg .b16 a, b; mov.b32 {a, b}, $1; %s mov.b32 $0, {a, b}; }"
FLAG = "{ .reg .pred p, q; %s selp.u32 $0, 1, 0, p; }"
ONE_AND_TWO, NAN = 0x4000_3C00, 0x7FC0_0000


def asm(text, *arguments, constraints=None):
    constraints = constraints or ",".join(["=r", *"r" * len(arguments)])
    given = ", ".join(f"i32 {each}" for each in arguments)
    return f'%r = call i32 asm sideeffect "{text}", "{constraints}"({given})'


@pytest.mark.parametrize(
    ("text", "arguments", "expected"),
    [
        ("bfe.u32 $0, $1, 4, 8;", [0xABCD], 0xBC),
        ("bfe.s32 $0, $1, 4, 8;", [0xABCD], -0x44),
        ("bfe.s32 $0, $1, 28, 8;", [-(1 << 31)], -8),
        ("bfi.b32 $0, $1, $2, 8, 4;", [0x75, 0xFFFF], 0xF5FF),
        ("bfind.u32 $0, $1;", [0], -1),
        ("bfind.shiftamt.u32 $0, $1;", [0x100], 23),
        ("bmsk.clamp.b32 $0, 4, $1;", [3], 0x70),
        ("prmt.b32 $0, $1, $2, 0x9410;", [0x8001, 0x22], 0xFF22_8001),
        ("vadd4.u32.u32.u32.sat $0, $1, $2, 0;", [0x01FF_8000, 0x0202_8000], 0x03FF_FF00),
        ("vsub2.s32.s32.s32.sat $0, $1, $2, 0;", [0x7FFF_8000, 0x0001_0001], 0x7FFE_8000),
        ("vavrg4.s32.s32.s32 $0, $1, $2, 0;", [0x01FF_FD03, 0], 0x01FF_FE02),
        ("vabsdiff2.u32.u32.u32.add $0, $1, $2, 5;", [0x0001_FFFF, 0x0004_0000], 0x1_0007),
        ("vset4.s32.s32.lt $0, $1, $2, 0;", [0x0080_0001, 0x0100_0000], 0x0101_0000),
        ("lop3.b32 $0, $1, $2, $3, 0xEA;", [0b1100, 0b1010, 1], 0b1001),
        ("shl.b32 $0, $1, 40;", [1], 0),
        ("shr.s32 $0, $1, 40;", [-5], -1),
        ("shf.l.wrap.b32 $0, $1, $2, 36;", [-1, 1], 0x1F),
        ("shf.r.clamp.b32 $0, $1, $2, 36;", [7, 9], 9),
        ("mul.hi.s32 $0, $1, $2;", [-2, 3], -1),
        ("mul.hi.u32 $0, $1, $2;", [-2, 3], 2),
        ("rem.s32 $0, $1, 3;", [-7], -1),
        ("add.sat.s32 $0, $1, 9;", [0x7FFF_FFFE], 0x7FFF_FFFF),
        ("dp4a.s32.u32 $0, $1, $2, 1;", [0x02FF, 0x03FF], -248),
        ("mad.lo.cc.u32 $0, $1, $1, $1; madc.hi.u32 $0, $1, $1, 0;", [-1], -1),
        ("sub.cc.u32 $0, 0, $1; subc.u32 $0, 9, 2;", [1], 6),
        ("sub.rz.f32 $0, 1.0, $1;", [1], 0x3F7F_FFFF),
        ("rcp.approx.ftz.f32 $0, 0f40000000;", [], 0x3F00_0000),
        ("max.f32 $0, $1, 1.0;", [NAN], 0x3F80_0000),
        ("max.NaN.f32 $0, $1, 1.0;", [NAN], NAN),
        ("{add.f16x2 $0,$1,$1;}", [ONE_AND_TWO], 0x4400_4000),
        ("{mul.sat.f16x2 $0,$1,$1;}", [ONE_AND_TWO], 0x3C00_3C00),
        ("neg.bf16x2 $0, $1;", [0x8001_0002], 0x0001_8002),
        ("set.gt.f16x2.f16x2 $0, $1, $2;", [ONE_AND_TWO, 0x3C00_3C00], 0x3C00_0000),
        ("set.eq.u32.f16x2 $0, $1, $2;", [ONE_AND_TWO, 0x3C00], 0xFFFF),
        (HALVES % "fma.rn.f16 a, b, b, a;", [ONE_AND_TWO], 0x4000_4500),
        (HALVES % "cvt.rz.f16.f32 a, 65535.0; cvt.rn.bf16.s32 b, -2;", [0], 0xC000_7BFF),
        ("cvt.rn.f16x2.f32 $0, 2.0, 1.0;", [], ONE_AND_TWO),
        ("cvt.rmi.s32.f32 $0, -1.5;", [], -2),
        ("cvt.rzi.u32.f32 $0, -1.5;", [], 0),
        ("cvt.rni.f32.f32 $0, 2.5;", [], 0x4000_0000),
        ("cvt.s32.s8 $0, $1;", [0x180], -128),
        (FLAG % "setp.lt.s32 p, $1, 0;", [-1], 1),
        (FLAG % "setp.lo.u32 p, $1, 0;", [-1], 0),
        (FLAG % "setp.equ.f32 p, $1, 1.0;", [NAN], 1),
        (FLAG % "setp.ne.f32 q|p, $1, 1.0;", [NAN], 1),
        (
            "{ .reg .u32 t<2>; mov.u32 t1, 1; { .reg .u32 t1; mov.u32 t1, 2; } mov.u32 $0, t1; }",
            [],
            1,
        ),
        (
            "{.reg .pred p; mov.u32 $0, 1; L: shl.b32 $0, $0, 1; setp.gt.u32 p, $0, 9; @!p bra L;}",
            [],
            16,
        ),
    ],
)
def test_an_instruction_computes(text, arguments, expected):
    [result] = per_thread(asm(text, *arguments), 1)
    assert result % 2**32 == expected % 2**32


def test_a_tied_input_is_the_output_s_first_value():
    assert per_thread(asm("add.s32 $0, $0, $2;", "%tid", -3, constraints="=r,0,n"), 2) == [-3, -2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mov.u32 $0, %laneid;", [0, 1, 2, 3]),
        ("mov.u32 $0, %lanemask_lt;", [0, 1, 3, 7]),
        ("mov.u32 $0, %ntid.x;", [4] * 4),
        ("activemask.b32 $0;", [15] * 4),
        ("bar.sync 0; shfl.sync.bfly.b32 $0, $1, 1, 31, 15;", [1, 0, 3, 2]),
        (
            "{.reg .pred p; shfl.sync.up.b32 $0|p, $1, 1, 0, 15; @p add.s32 $0, $0, 9;}",
            [0, 9, 10, 11],
        ),
        ("{.reg .pred p; setp.eq.u32 p, $1, 1; vote.sync.ballot.b32 $0, !p, 15;}", [13] * 4),
        ("shr.u32 $0, $1, 1; match.any.sync.b32 $0, $0, 15;", [3, 3, 12, 12]),
        ("match.all.sync.b32 $0, $1, 15;", [0] * 4),
        ("neg.s32 $0, $1; redux.sync.min.s32 $0, $0, 15;", [-3] * 4),
        ("neg.s32 $0, $1; redux.sync.max.u32 $0, $0, 15;", [-1] * 4),
    ],
)
def test_lanes_work_together(text, expected):
    assert per_thread(asm(text, "%tid"), 4) == expected


def test_shuffles_of_one_kind_meet_wherever_they_are():
    body = """%first = icmp eq i32 %tid, 0
        br i1 %first, label %send, label %receive
        send: call float @llvm.nvvm.shfl.sync.idx.f32(i32 3, float 2.0, i32 0, i32 31)
        br label %end
        receive: %got = call i32 asm sideeffect "shfl.sync.idx.b32 $0, 0, 0, 31, 3;", "=r"()
        br label %end
        end: %r = phi i32 [0, %send], [%got, %receive]"""
    assert per_thread(body, 2) == [0, 0x4000_0000]


def on_memory(text):
    return f'call void asm sideeffect "{{ .reg .b32 a, b; {text} }}", "l"(ptr %out)'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ld.global.nc.v2.u32 {a, b}, [$0]; st.cg.v2.u32 [$0], {b, a};", [0xFF, 5]),
        ("ld.relaxed.gpu.s8 a, [$0+4]; st.volatile.u32 [$0], a;", [-1, 0xFF]),
        ("atom.global.cas.b32 a, [$0], 5, 6; atom.cas.b32 b, [$0+4], a, 7;", [6, 0xFF]),
        ("atom.inc.u32 a, [$0], 5; red.min.s32 [$0+4], -1;", [0, -1]),
        ("atom.exch.b32 a, [$0], 1; st.u32 [$0+4], a;", [1, 5]),
    ],
)
def test_an_instruction_reaches_memory(text, expected):
    run(kernel(on_memory(text)), out := array("i", [5, 0xFF]))
    assert list(out) == expected


def test_threads_add_to_a_vector_without_a_race():
    body = """call {float, float} asm "atom.add.v2.f32 {$0, $1}, [$2], {$3, $4};", "=f,=f,l,f,f"
        (ptr %out, float 1.0, float 2.0)"""
    run(kernel(body), out := array("f", [0, 0]), threads=3)
    assert list(out) == [3, 6]


@pytest.mark.parametrize(
    ("text", "error", "reason"),
    [
        ("st.u32 [$0+4], 1;", FaultError, "load marked invariant"),
        ("red.add.u32 [$0+4], 1;", FaultError, "load marked invariant"),
        ("ld.shared.u32 a, [$0];", FaultError, "wrong address space"),
        ("ld.v2.u32 {a, b}, [$0+4];", FaultError, "misaligned"),
        ("L: bra L;", BudgetError, "budget"),
        ("vadd.u32.u32.u32 a, a, b;", UnmodelledError, "`vadd.u32.u32.u32` in inline asm"),
        ("prmt.b32.f4e a, a, a, b;", UnmodelledError, "`prmt.b32.f4e`"),
        ("bar.sync 1, 64;", UnmodelledError, "`bar.sync`"),
        ("mov.u32 a, %clock;", UnmodelledError, "operand `%clock`"),
        ("mov.u32 elsewhere, 1;", UnmodelledError, "operand `elsewhere`"),
        ("addc.u32 a, 1, 2;", UnmodelledError, "a carry"),
    ],
)
def test_a_statement_stops(text, error, reason):
    load = "%at = getelementptr i32, ptr %out, i32 1\nload i32, ptr %at, !invariant.load !{}\n"
    with pytest.raises(error, match=reason):
        run(kernel(load + on_memory(text)), ints(4), steps=1000)


def test_another_target_s_asm_is_not_taken_for_ptx():
    with pytest.raises(UnmodelledError, match="inline asm"):
        run(kernel('call void asm sideeffect "trap;", ""()', arch=AMD), ints(1), arch=AMD)
