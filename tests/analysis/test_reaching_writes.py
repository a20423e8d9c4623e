from tests.support import model, named
from warpopt.analysis.pointer_uses import PointerAnalysis
from warpopt.analysis.reaching_writes import reaching_writes
from warpopt.targets import Nvptx


def seen_by_load(*lines):
    """The constants that were stored by the writes which `%v` may see."""
    code = "\n".join(lines)
    module = model(f"""
        define void @f(i1 %c, i64 %i) {{
          %low = alloca i64
          %high = getelementptr i8, ptr %low, i64 4
          %any = getelementptr i32, ptr %low, i64 %i
          {code}
          ret void
        }}
        !0 = !{{!"root"}}
        !1 = !{{!"int", !0, i64 0}}
        !2 = !{{!"float", !0, i64 0}}
        !3 = !{{!1, !1, i64 0}}
        !4 = !{{!2, !2, i64 0}}""")
    function = module.function("f")
    v = named(function)
    uses = PointerAnalysis(Nvptx(module.triple, "sm_90", "+ptx78")).uses_of(v["low"])
    [writes] = [
        w for read, w in reaching_writes(function, uses, 8).items() if read.instruction is v["v"]
    ]
    return {o.value for write in writes for o in write.instruction.operands if o.type.text != "ptr"}


def test_a_write_hides_one_that_it_covers():
    assert seen_by_load(
        "store i32 1, ptr %high", "store i64 2, ptr %low", "%v = load i64, ptr %low"
    ) == {2}


def test_a_write_does_not_hide_a_larger_one():
    assert seen_by_load(
        "store i64 1, ptr %low", "store i32 2, ptr %high", "%v = load i64, ptr %low"
    ) == {1, 2}


def test_adjacent_and_later_writes_are_not_seen():
    assert (
        seen_by_load("store i32 1, ptr %high", "%v = load i32, ptr %low", "store i32 2, ptr %low")
        == set()
    )


def test_a_write_at_an_unknown_place_is_seen_and_hides_nothing():
    assert seen_by_load(
        "store i32 1, ptr %low", "store i32 2, ptr %any", "%v = load i32, ptr %low"
    ) == {1, 2}


def test_a_cmpxchg_may_fail_and_so_hides_nothing():
    exchange = "cmpxchg ptr %low, i32 2, i32 2 monotonic monotonic"
    assert seen_by_load("store i32 1, ptr %low", exchange, "%v = load i32, ptr %low") == {1, 2}


def test_a_lifetime_marker_ends_all_writes():
    marker = "call void @llvm.lifetime.start.p0(ptr %low)"
    assert seen_by_load("store i32 1, ptr %low", marker, "%v = load i32, ptr %low") == set()


def test_writes_arrive_along_back_edges():
    assert seen_by_load(
        "store i32 1, ptr %low",
        "br label %loop",
        "loop: %v = load i32, ptr %low",
        "br i1 %c, label %latch, label %done",
        "latch: store i32 2, ptr %low",
        "br label %loop",
        "done: store i32 3, ptr %low",
    ) == {1, 2}


def test_types_decide_only_where_the_offsets_cannot():
    store = "store i32 1, ptr %low, !tbaa !3"
    assert seen_by_load(store, "%v = load float, ptr %any, !tbaa !4") == set()
    assert seen_by_load(store, "%v = load float, ptr %low, !tbaa !4") == {1}
