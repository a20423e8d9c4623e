from tests.support import model, named
from warpopt.analysis.prior_writes import prior_writes
from warpopt.ir import Store


def stores_before_load(*lines):
    """The constants that the stores before `%v` write, or None if it is unreachable."""
    code = "\n".join(lines)
    function = model(f"define void @f(ptr %p, i1 %c) {{\n{code}\nret void\n}}").function("f")
    stores = [i for i in function.instructions() if isinstance(i, Store)]
    bits = prior_writes(function, stores).get(named(function)["v"])
    if bits is None:
        return None
    return {s.value.value for n, s in enumerate(stores) if bits >> n & 1}


LOAD = "%v = load i32, ptr %p"
ONE, TWO = "store i32 1, ptr %p", "store i32 2, ptr %p"


def test_only_earlier_writes_count():
    assert stores_before_load(ONE, LOAD, TWO) == {1}


def test_a_join_has_the_writes_of_both_sides():
    sides = ("a:", ONE, "br label %join", "b:", TWO, "br label %join")
    assert stores_before_load("br i1 %c, label %a, label %b", *sides, "join:", LOAD) == {1, 2}


def test_the_other_side_of_a_branch_does_not_count():
    branch = "br i1 %c, label %a, label %b"
    assert stores_before_load(branch, "a:", ONE, "ret void", "b:", LOAD) == set()


def test_writes_arrive_along_back_edges():
    loop = ("loop:", LOAD, ONE, "br i1 %c, label %loop, label %done")
    assert stores_before_load("br label %loop", *loop, "done:", TWO) == {1}


def test_unreachable_code_has_no_set_and_adds_to_none():
    assert stores_before_load("ret void", "dead:", LOAD) is None
    dead = ("dead:", ONE, "br label %join")
    assert stores_before_load("br label %join", *dead, "join:", LOAD) == set()
