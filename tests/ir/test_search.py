from tests.support import model, named
from warpopt.ir import I32, Builder
from warpopt.ir.search import instructions_of

TEXT = "define i32 @f(ptr %p) {\n%a = load i32, ptr %p\nret i32 %a\n}"


def test_a_body_without_the_opcode_stays_unparsed():
    function = model(TEXT).function("f")
    assert instructions_of(function, "store") == []
    assert function.loader is not None


def test_the_list_follows_edits():
    function = model(TEXT).function("f")
    [first] = instructions_of(function, "load")
    second = Builder.after(first).load(I32, function.arguments[0], 4)
    assert instructions_of(function, "load") == [first, second]


def test_order_holds_after_more_insertions_than_a_gap_has_room_for():
    function = model(TEXT).function("f")
    first = named(function)["a"]
    for _ in range(80):
        new = Builder.after(first).load(I32, function.arguments[0], 4)
        assert first.comes_before(new)
        assert new.comes_before(new.next)
