"""Objects that only a loop or a call keeps on the stack, and loops whose loads may overlap."""

from contextlib import contextmanager

from tests.fuzz.menus import Theme
from tests.fuzz.shapes import Words

_WORDS = 4
_HELPERS = """
define internal i32 @pinned.read(ptr %p, ptr %q) noinline {
  %second = getelementptr inbounds i32, ptr %p, i32 1
  %x = load i32, ptr %second
  %y = load i32, ptr %q
  %r = sub i32 %x, %y
  ret i32 %r
}
define i32 @pinned.write(ptr %p, ptr %q) {
  store i32 11, ptr %q
  %r = load i32, ptr %p
  ret i32 %r
}
define i32 @pinned.report(ptr %p, ptr %q) cold noinline {
  %r = call i32 @pinned.write(ptr %q, ptr %p)
  ret i32 %r
}
"""


def _element(w, array, index):
    return w.value(f"getelementptr inbounds i32, ptr {array}, i32 {index}")


@contextmanager
def _array(w):
    """No other statement sees it, so nothing else keeps it on the stack."""
    array = w.local(Words(_WORDS)).pointer
    for index in range(_WORDS):
        w.add(f"store i32 {w.number()}, ptr {_element(w, array, index)}")
    yield array
    for index in range(_WORDS):
        w.use(w.value(f"load i32, ptr {_element(w, array, index)}"))


def _fold(w, array, count, step, is_written):
    """Loop over the elements, and give each the total so far if they are written."""
    before, body, done = w.block, w.fresh("loop"), w.fresh("done")
    at, following, old, new = (w.fresh("%fold") for _ in range(4))
    w.add(f"br label %{body}")
    w.start(body)
    w.add(f"{at} = phi i32 [ 0, %{before} ], [ {following}, %{body} ]")
    w.add(f"{old} = phi i32 [ 1, %{before} ], [ {new}, %{body} ]")
    element = _element(w, array, w.value(f"and i32 {at}, {_WORDS - 1}"))
    word = w.value(f"load i32, ptr {element}")
    w.add(f"{new} = add i32 {w.value(f'mul i32 {old}, 3')}, {word}")
    if is_written:
        w.add(f"store i32 {new}, ptr {element}")
    w.add(f"{following} = add nsw i32 {at}, {step}")
    w.add(f"br i1 {w.value(f'icmp slt i32 {following}, {count}')}, label %{body}, label %{done}")
    w.start(done)
    w.use(new)


def counted_loop(w):
    with _array(w) as array:
        _fold(w, array, w.between(2, 9), w.between(1, 2), w.flip())


def loop_of_unknown_count(w):
    w.unit.declare("@pinned.table = addrspace(1) global [4 x i32] [i32 3, i32 1, i32 4, i32 9]")
    table = "addrspacecast (ptr addrspace(1) @pinned.table to ptr)"
    count = w.value(f"and i32 {w.choose(w.numbers)}, 31")
    _fold(w, table, count, w.between(1, 3), is_written=False)


def call(w):
    """Its two pointers may overlap."""
    w.unit.declare(_HELPERS)
    with _array(w) as array, _array(w) as other, w.only_if(w.condition()):
        first = _element(w, array, w.between(0, 2))
        second = _element(w, w.choose([array, other]), w.between(0, 2))
        callee = w.choose(["read", "write", "report"])
        w.use(w.value(f"call i32 @pinned.{callee}(ptr {first}, ptr {second})"))


def constant_table(w):
    """Too long for selects. A later store may make it no table."""
    words = 16
    array = w.local(Words(words)).pointer
    for index in range(words):
        w.add(f"store i32 {w.between(0, 999)}, ptr {_element(w, array, index)}")
    if w.flip():
        with w.only_if(w.condition()):
            w.add(f"store i32 {w.between(0, 999)}, ptr {_element(w, array, w.between(0, 15))}")
    index = w.value(f"and i32 {w.choose(w.numbers)}, {words - 1}")
    w.use(w.value(f"load i32, ptr {_element(w, array, index)}"))


THEME = Theme([counted_loop, loop_of_unknown_count, call, call, constant_table])
