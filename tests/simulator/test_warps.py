"""Shuffles, votes and the other operations on the lanes of a warp."""

import math
from array import array

import pytest

from tests.simulator.harness import AMD, checked, device, per_thread
from tests.support import CORPUS
from warpopt.simulator import FaultError, Order, Shape


@pytest.mark.parametrize(
    ("mode", "bounds", "source"),
    [
        ("down", 31, lambda n: n + 3 if n % 32 < 29 else n),
        ("up", 0, lambda n: n - 3 if n % 32 >= 3 else n),
        ("bfly", 31, lambda n: n ^ 3),
        ("idx", 31, lambda n: n // 32 * 32 + 3),
        ("down", 24 << 8 | 31, lambda n: n + 3 if n % 8 < 5 else n),
        ("up", 24 << 8, lambda n: n - 3 if n % 8 >= 3 else n),
        ("idx", 24 << 8 | 31, lambda n: n // 8 * 8 + 3),
    ],
)
def test_shuffles(mode, bounds, source):
    body = f"%r = call i32 @llvm.nvvm.shfl.sync.{mode}.i32(i32 -1, i32 %tid, i32 3, i32 {bounds})"
    assert per_thread(body, 64) == list(map(source, range(64)))


@pytest.mark.parametrize(
    ("name", "by_warp"),
    [("all", [1, 0, 0]), ("any", [1, 1, 0]), ("uni", [1, 0, 1]), ("ballot", [-1, 7, 0])],
)
def test_votes(name, by_warp):
    type_, cast = ("i32", "bitcast") if name == "ballot" else ("i1", "zext")
    body = f"""%in = icmp ult i32 %tid, 35
        %v = call {type_} @llvm.nvvm.vote.{name}.sync(i32 -1, i1 %in)
        %r = {cast} {type_} %v to i32"""
    assert per_thread(body, 96) == [value for value in by_warp for _ in range(32)]


def test_a_mask_must_hold_its_own_lane():
    body = "%half = lshr i32 %tid, 1\n%r = call i32 @llvm.nvvm.match.any.sync.i32(i32 7, i32 %half)"
    assert per_thread(body, 3) == [3, 3, 4]
    with pytest.raises(FaultError, match="leaves out its own lane"):
        per_thread(body, 4)


@pytest.mark.parametrize(
    ("call", "source"),
    [
        ("readfirstlane(i32 %tid)", lambda n: n // 64 * 64),
        ("readlane(i32 %tid, i32 5)", lambda n: n // 64 * 64 + 5),
        ("ds.bpermute(i32 8, i32 %tid)", lambda n: n // 64 * 64 + 2),
        ("mbcnt.lo(i32 -1, i32 1)", lambda n: min(n % 64, 32) + 1),
        ("mbcnt.hi(i32 -1, i32 0)", lambda n: max(n % 64 - 32, 0)),
        ("ballot.i32(i1 true)", lambda _: -1),
    ],
)
def test_wave_operations(call, source):
    body = f"%r = call i32 @llvm.amdgcn.{call}"
    assert per_thread(body, 128, arch=AMD) == list(map(source, range(128)))


@pytest.mark.parametrize(
    ("control", "rows", "source"),
    [
        (0x1B, 15, lambda n: n ^ 3),
        (0x102, 15, lambda n: n + 2 if n % 16 < 14 else -1),
        (0x112, 15, lambda n: n - 2 if n % 16 >= 2 else -1),
        (0x121, 15, lambda n: n - 1 if n % 16 else n + 15),
        (0x142, 10, lambda n: n // 16 * 16 - 1 if n // 16 % 2 else -1),
    ],
)
def test_data_parallel_moves(control, rows, source):
    body = f"%r = call i32 @llvm.amdgcn.update.dpp(i32 -1, i32 %tid, i32 {control}, i32 {rows}, i32 15, i1 false)"
    assert per_thread(body, 64, arch=AMD) == list(map(source, range(64)))


ACTIVE = """define i32 @active() {
    %lanes = call i32 @llvm.amdgcn.ballot.i32(i1 true)
    ret i32 %lanes
}"""


@pytest.mark.parametrize("active", ["@llvm.amdgcn.ballot.i32(i1 true)", "@active()"])
def test_lanes_meet_again_after_a_branch(active):
    body = f"""%odd = trunc i32 %tid to i1
        br i1 %odd, label %some, label %all
        some: %few = call i32 {active}
        br label %all
        all: %inner = phi i32 [0, %entry], [%few, %some]
        %outer = call i32 {active}
        %high = shl i32 %inner, 4
        %r = or i32 %high, %outer"""
    assert per_thread(body, 4, ACTIVE, AMD) == [0x0F, 0xAF, 0x0F, 0xAF]


def test_lanes_meet_again_after_a_loop():
    body = """br label %head
        head: %n = phi i32 [0, %entry], [%next, %body]
        %more = icmp ult i32 %n, %tid
        br i1 %more, label %body, label %done
        body: %inside = call i32 @llvm.nvvm.activemask()
        %next = add i32 %n, 1
        br label %head
        done: %r = call i32 @llvm.nvvm.activemask()"""
    assert per_thread(body, 4) == [15] * 4


def test_tritons_softmax_for_gfx942():
    text = checked((CORPUS / "frontends/triton-softmax.gfx942.ll").read_text(), AMD)
    width = 304
    rows = [[math.sin(row + n) * 3 for n in range(width)] for row in range(2)]
    out = array("f", [0] * 2 * width)
    arguments = [out, array("f", rows[0] + rows[1]), width, width, 0, 0]
    device(text, AMD).launch("softmax", Shape((2, 1, 1), (256, 1, 1)), arguments, Order.SHUFFLED)
    totals = [sum(map(math.exp, row)) for row in rows]
    expected = [math.exp(x) / total for row, total in zip(rows, totals, strict=True) for x in row]
    assert list(out) == pytest.approx(expected, rel=1e-5)
