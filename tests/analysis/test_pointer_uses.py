import pytest

from tests.support import model, named
from warpopt.analysis.pointer_uses import EscapeKind, Extent, Offset, PointerAnalysis
from warpopt.targets import Nvptx

CALLEES = """
define void @reads(ptr %p) {
  %v = load i64, ptr %p, align 8
  ret void
}
define void @writes(ptr %p) {
  store i8 0, ptr %p
  ret void
}
define void @passes_on(ptr %p) {
  call void @writes(ptr %p)
  ret void
}
define void @recurses(ptr %p) {
  call void @recurses(ptr %p)
  ret void
}
define void @indexes(ptr %p, i64 %i) {
  %small = and i64 %i, 3
  %at = getelementptr inbounds i64, ptr %p, i64 %small
  call void @reads(ptr %at)
  ret void
}
define void @looks_back(ptr %p) {
  %at = getelementptr inbounds i8, ptr %p, i64 -4
  %v = load i8, ptr %at
  ret void
}
define ptr @identity(ptr %p) { ret ptr %p }
define linkonce_odr void @inexact(ptr %p) { ret void }
declare void @unknown(ptr)
declare void @borrows(ptr captures(none))
declare void @only_looks(ptr captures(none)) memory(argmem: read)
"""


def analyze(*lines):
    """The uses of %p, and the function's values."""
    code = "\n".join(lines)
    module = model(
        f"{CALLEES}define void @f(ptr %p, ptr %q, i64 %i, i1 %c) {{\n{code}\nret void\n}}"
    )
    values = named(module.function("f"))
    target = Nvptx(module.triple, "sm_90", "+ptx78")
    return PointerAnalysis(target).uses_of(values["p"]), values


@pytest.mark.parametrize(
    ("code", "reads", "writes"),
    [
        ("load i32, ptr %at", [(4, 8)], []),
        ("store i16 0, ptr %at", [], [(4, 6)]),
        ("atomicrmw add ptr %at, i32 1 monotonic", [(4, 8)], [(4, 8)]),
        ("call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %at, i64 3, i1 false)", [(4, 7)], [(0, 3)]),
        ("call void @llvm.memset.p0.i64(ptr %at, i8 0, i64 %i, i1 false)", [], [None]),
        ("call void @unknown(ptr byval(i64) %at)", [(4, 12)], []),
        ("call void @reads(ptr %at)", [None], []),
        ("call void @only_looks(ptr %at)", [None], []),
        ("call void @passes_on(ptr %at)", [None], [None]),
        ("call void @borrows(ptr %at)", [None], [None]),
    ],
)
def test_accesses(code, reads, writes):
    uses, _ = analyze("%at = getelementptr i8, ptr %p, i64 4", code)
    assert uses.escape is None
    assert [read.extent for read in uses.reads] == reads
    assert [write.extent for write in uses.writes] == writes


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("store ptr %p, ptr %q", EscapeKind.STORED),
        ("store ptr %p, ptr %p", EscapeKind.STORED),
        ("cmpxchg ptr %q, ptr null, ptr %p monotonic monotonic", EscapeKind.STORED),
        ("ptrtoint ptr %p to i64", EscapeKind.INTEGER),
        ("icmp eq ptr %p, %q", EscapeKind.COMPARED),
        ("icmp ult ptr %p, null", EscapeKind.COMPARED),
        ("addrspacecast ptr %p to ptr addrspace(1)", EscapeKind.CAST),
        ('call void asm "", "l"(ptr %p)', EscapeKind.ASM),
        ("call void @unknown(ptr %p)", EscapeKind.UNKNOWN_CALLEE),
        ("call void @inexact(ptr %p)", EscapeKind.UNKNOWN_CALLEE),
        ("call void @recurses(ptr %p)", EscapeKind.UNKNOWN_CALLEE),
        ("call void %q(ptr %p)", EscapeKind.UNKNOWN_CALLEE),
        ("call void @reads(ptr %p, i32 0)", EscapeKind.UNKNOWN_CALLEE),
        ("call void %p()", EscapeKind.UNKNOWN_USE),
        ("insertelement <2 x ptr> poison, ptr %p, i32 0", EscapeKind.UNKNOWN_USE),
        ("getelementptr i8, ptr %p, <2 x i64> zeroinitializer", EscapeKind.UNKNOWN_USE),
        ("icmp eq ptr %p, null", None),
        ("icmp ult ptr %p, %p", None),
        ('call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8) ]', None),
    ],
)
def test_escapes(code, why):
    uses, _ = analyze(code)
    assert (uses.escape and uses.escape.why) == why


def test_a_walking_pointer_has_a_stride():
    uses, v = analyze(
        "entry: %start = getelementptr i8, ptr %p, i64 4",
        "br label %loop",
        "loop: %at = phi ptr [ %start, %entry ], [ %next, %loop ]",
        "%next = getelementptr i8, ptr %at, i64 8",
        "br i1 %c, label %loop, label %done",
        "done:",
    )
    assert uses.offsets[v["start"]] == Offset(4)
    assert uses.offsets[v["at"]] == Offset(4, stride=8)
    assert (list(uses.merges), uses.mixed_at) == ([v["at"]], None)


@pytest.mark.parametrize(("other", "is_mixed"), [("%q", True), ("null", True), ("poison", False)])
def test_a_merge_with_another_pointer_is_mixed(other, is_mixed):
    uses, v = analyze(f"%at = select i1 %c, ptr %p, ptr {other}")
    assert uses.mixed_at is (v["at"] if is_mixed else None)


def test_a_pointer_that_a_callee_returns_is_followed():
    uses, v = analyze("%same = call ptr @identity(ptr %p)", "store i8 0, ptr %same")
    assert [(write.pointer, write.extent) for write in uses.writes] == [(v["same"], None)]


def test_a_call_assumes_the_alignment_that_the_callee_does():
    uses, _ = analyze("call void @reads(ptr %p)")
    assert [read.align for read in uses.reads] == [8]


@pytest.mark.parametrize(
    ("call", "reach"),
    [
        ("void @reads(ptr %at)", (16, 24)),
        ("void @passes_on(ptr %at)", (16, 17)),
        ("void @indexes(ptr %at, i64 %i)", (16, 48)),
        ("void @looks_back(ptr %at)", (12, 16)),
        ("void @reads(ptr dereferenceable(40) %at)", (16, 56)),
        ("void @only_looks(ptr %at)", (0, 100)),
        ("ptr @identity(ptr %at)", (0, 100)),
    ],
)
def test_a_call_reaches_the_bytes_that_the_callee_may_touch(call, reach):
    uses, _ = analyze("%at = getelementptr i8, ptr %p, i64 16", f"call {call}")
    assert {access.reach.within(Extent(0, 100)) for access in uses.accesses} == {reach}


def test_an_extent_covers_only_what_lies_wholly_inside():
    assert Extent(0, 8).covers(Extent(4, 8))
    assert not Extent(0, 8).covers(Extent(4, 8).shifted(1))


def test_forgetting_a_callee_reaches_the_summaries_of_its_callers():
    module = model(
        "define void @inner(ptr %p) {\nstore i32 0, ptr %p\nret void\n}\n"
        "define void @outer(ptr %p) {\ncall void @inner(ptr %p)\nret void\n}\n"
        "define void @f(ptr %p) {\ncall void @outer(ptr %p)\nret void\n}"
    )
    analysis = PointerAnalysis(Nvptx(module.triple, "sm_90", "+ptx78"))
    [pointer], inner = module.function("f").arguments, module.function("inner")
    assert analysis.uses_of(pointer).writes
    inner.entry.first.erase()
    analysis.forget(inner)
    assert not analysis.uses_of(pointer).writes
