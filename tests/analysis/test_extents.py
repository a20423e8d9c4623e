import pytest

from tests.support import model, named
from warpopt.analysis.extents import Extent, reach

OBJECT = Extent(-1000, 1000)


def reach_of(code):
    """The bytes of %p, within OBJECT, that four bytes at %at can be. %small is from 0 to 7."""
    text = f"""
        define void @f(ptr %p, ptr %q, i64 %i, i1 %c) {{
        entry:
          %small = and i64 %i, 7
          %mid = getelementptr inbounds i8, ptr %p, i64 40
          {code}
          ret void
        }}"""
    v = named(model(text).function("f"))
    return reach(v["at"], v["p"], Extent(0, 4), v["at"].block).within(OBJECT)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("getelementptr inbounds i8, ptr %mid, i64 -8", (32, 36)),
        ("getelementptr inbounds i32, ptr %mid, i64 %small", (40, 72)),
        ("getelementptr i32, ptr %mid, i64 %small", (40, 72)),
        ("getelementptr inbounds [4 x i32], ptr %p, i64 %small, i64 %small", (0, 144)),
        ("getelementptr inbounds [4 x i32], ptr %mid, i64 0, i64 %i", OBJECT),
        ("getelementptr inbounds nuw i32, ptr %mid, i64 %i", (40, OBJECT.end)),
        ("getelementptr i32, ptr %mid, i64 %i", OBJECT),
        ("select i1 %c, ptr %p, ptr %mid", (0, 44)),
        ("select i1 %c, ptr %p, ptr %q", OBJECT),
    ],
)
def test_the_bytes_that_an_address_can_reach(code, expected):
    assert reach_of(f"%at = {code}") == expected


@pytest.mark.parametrize(("flags", "start"), [("inbounds", 40), ("", OBJECT.start)])
def test_a_large_index_may_wrap_unless_it_is_in_bounds(flags, start):
    code = f"%large = lshr i64 %i, 1\n%at = getelementptr {flags} i32, ptr %mid, i64 %large"
    assert reach_of(code) == (start, OBJECT.end)


@pytest.mark.parametrize(
    ("flags", "step", "start"),
    [("inbounds", 4, 40), ("inbounds", -4, OBJECT.start), ("", 4, OBJECT.start)],
)
def test_a_pointer_that_only_advances_stays_above_its_start(flags, step, start):
    code = f"""
          br label %loop
        loop:
          %at = phi ptr [ %mid, %entry ], [ %next, %loop ]
          %next = getelementptr {flags} i8, ptr %at, i64 {step}
          br i1 %c, label %loop, label %done
        done:"""
    assert reach_of(code) == (start, OBJECT.end)


def test_extents_that_only_touch_share_nothing():
    assert Extent(0, 5).overlaps(Extent(4, 8))
    assert not Extent(0, 4).overlaps(Extent(4, 8))
    assert Extent(0, 4).within(Extent(4, 8)).size == Extent(9, 12).within(Extent(4, 8)).size == 0
