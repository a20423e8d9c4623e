import pytest

from tests.support import model, named
from warpopt.analysis.aliasing import may_share_object, types_may_alias


@pytest.fixture(scope="module")
def function():
    return model("""
        @tile = internal addrspace(3) global i32 undef
        @other_tile = internal addrspace(3) global i32 undef
        @dynamic = external addrspace(3) global [0 x i32]
        @other_dynamic = external addrspace(3) global [0 x i32]

        define void @f(ptr %p, ptr %q, ptr byval(i32) %own, ptr addrspace(1) %global, ptr addrspace(3) %shared, ptr addrspace(4) %constant, ptr addrspace(7) %cluster) {
          %slot = alloca i64
          %other_slot = alloca i64
          %inside = getelementptr i8, ptr %slot, i64 4
          %loaded = load ptr, ptr %p
          %int = load i32, ptr %p, !tbaa !{!2, !2, i64 0}
          %other_int = load i32, ptr %q, !tbaa !{!2, !2, i64 0}
          %float = load float, ptr %p, !tbaa !{!3, !3, i64 0}
          %char = load i8, ptr %p, !tbaa !{!1, !1, i64 0}
          %foreign = load i32, ptr %p, !tbaa !{!4, !4, i64 0}
          ret void
        }

        !0 = !{!"C++"}
        !1 = !{!"char", !0, i64 0}
        !2 = !{!"int", !1, i64 0}
        !3 = !{!"float", !1, i64 0}
        !4 = !{!"int", !{!"another language"}, i64 0}""").function("f")


@pytest.mark.parametrize(
    ("first", "second", "may"),
    [
        ("p", "q", True),
        ("slot", "inside", True),
        ("slot", "loaded", True),
        ("p", "tile", True),
        ("p", "shared", True),
        ("global", "constant", True),
        ("shared", "cluster", True),
        ("dynamic", "other_dynamic", True),
        ("slot", "other_slot", False),
        ("slot", "p", False),
        ("own", "p", False),
        ("tile", "other_tile", False),
        ("global", "shared", False),
    ],
)
def test_objects(function, first, second, may):
    values, layout = function.module.globals | named(function), function.module.layout
    assert may_share_object(values[first], values[second], layout) == may
    assert may_share_object(values[second], values[first], layout) == may


@pytest.mark.parametrize(
    ("other", "may"),
    [("other_int", True), ("char", True), ("loaded", True), ("foreign", True), ("float", False)],
)
def test_what_an_int_may_overlap(function, other, may):
    v = named(function)
    assert types_may_alias(v["int"], v[other]) == types_may_alias(v[other], v["int"]) == may
