"""Stack arrays of odd sizes, and rows of them that two indices or a walking pointer reach."""

from tests.fuzz.menus import Theme
from tests.fuzz.shapes import View, Words
from tests.fuzz.unit import NVPTX


def _word(w, pointer, index):
    return w.value(f"getelementptr inbounds i32, ptr {pointer}, i32 {index}")


def row(w):
    """Whether the row is aligned depends on the sum of its indices."""
    shape = Words(w.between(16, 19))
    array = View(w.slot(shape, 4), shape, is_writable=True)
    w.slot(Words(w.between(1, 4)), 4)
    for index in range(shape.count):
        w.add(f"store i32 {w.number()}, ptr {_word(w, array.pointer, index)}, align 4")
    lane = w.value(f"and i32 {w.number()}, 1")
    column = _word(w, array.pointer, w.value(f"add i32 {lane}, {w.choose([2, 4, 4])}"))
    start = _word(w, column, w.value(f"mul i32 {lane}, {w.choose([-1, 1, 2, 3, 7])}"))
    for index in range(w.between(2, 4)):
        w.use(w.value(f"load i32, ptr {_word(w, start, index)}, align 4"))


def walk(w):
    """A pointer that may have moved on, by steps of any size."""
    array = View(w.slot(Words(16), 4), Words(16), is_writable=True)
    for index in range(16):
        w.add(f"store i32 {w.number()}, ptr {_word(w, array.pointer, index)}, align 4")
    pointer = array.pointer
    for _ in range(w.between(1, 3)):
        moved = _word(w, pointer, w.choose([1, 2, 4, 4, 4]))
        pointer = w.value(f"select i1 {w.condition()}, ptr {moved}, ptr {pointer}")
    for index in range(w.between(2, 4)):
        w.use(w.value(f"load i32, ptr {_word(w, pointer, index)}, align 4"))


THEME = Theme([row, walk], dialects=(NVPTX,))
