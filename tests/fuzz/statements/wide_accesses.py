"""Aligned structs that are copied and passed by reference, and sums that loops keep in memory."""

from tests.fuzz.menus import Theme
from tests.fuzz.shapes import ROW, View, Words
from tests.fuzz.unit import NVPTX

_ELEMENT = """\
define internal i32 @element(ptr noundef align 16 dereferenceable(16) %row, i32 %k) {
  %at = getelementptr inbounds [4 x i32], ptr %row, i32 0, i32 %k
  %value = load i32, ptr %at, align 4
  ret i32 %value
}
"""


def _aligned_row(w):
    """The thread's own row of a new buffer, or None where the kernel can take no more."""
    return w.own_row(w.parameter("ptr align 16")) if w.is_converged else None


def _copy(w, to, from_):
    ends = f"ptr align 16 {to.pointer}, ptr align 16 {from_.pointer}"
    w.add(f"call void @llvm.memcpy.p0.p0.i64({ends}, i64 16, i1 false)")


def exchange(w):
    first, second = _aligned_row(w), _aligned_row(w)
    if first:
        type_ = w.choose(["[4 x i32]", "{ float, i32, float, float }", "{ i64, i32, i16, i16 }"])
        kept = View(w.slot(type_, 16), ROW, is_writable=True)
        _copy(w, kept, first)
        _copy(w, first, second)
        if w.flip():
            w.add(f"store i32 {w.number()}, ptr {w.word(kept)}, align 4")
        _copy(w, second, kept)
        w.views += [first, second]


def by_reference(w):
    if row := _aligned_row(w):
        w.unit.declare(_ELEMENT)
        for _ in range(w.between(1, 4)):
            w.use(w.value(f"call i32 @element(ptr {row.pointer}, i32 {w.index(ROW.count)})"))


def filled_array(w):
    shape = Words(w.choose([12, 14, 16]))
    array = View(w.slot(shape, 4), shape, is_writable=True)
    for index in range(shape.count):
        at = w.value(f"getelementptr inbounds i32, ptr {array.pointer}, i32 {index}")
        w.add(f"store i32 {w.number()}, ptr {at}, align 4")
    w.read(array)


def sum_in_memory(w):
    """The words that the loop reads may be the sum itself."""
    sums, terms = w.find(is_writable=True), w.find()
    if not sums:
        return
    cell = w.word(sums)
    if w.flip() or w.flip():
        w.add(f"store i32 {w.number()}, ptr {cell}, align 4")
    before, body, latch, done = w.block, w.fresh("loop"), w.fresh("latch"), w.fresh("done")
    following, end = w.fresh("%next"), w.value(f"add i32 {w.index(9)}, 1")
    w.add(f"br label %{body}")
    w.start(body)
    with w.scope(rounds=5):
        w.numbers.append(w.value(f"phi i32 [ 0, %{before} ], [ {following}, %{latch} ]"))
        w.add(f"{following} = add i32 {w.numbers[-1]}, 1")
        term = w.value(f"load i32, ptr {w.word(terms)}, align 4") if w.flip() else following
        with w.only_if(w.condition()):
            old = w.value(f"load i32, ptr {cell}, align 4")
            w.add(f"store i32 {w.value(f'add i32 {old}, {term}')}, ptr {cell}, align 4")
        w.add(f"br label %{latch}")
    w.start(latch)
    w.add(f"br i1 {w.value(f'icmp ult i32 {following}, {end}')}, label %{body}, label %{done}")
    w.start(done)
    w.read(sums)


THEME = Theme([exchange, by_reference, filled_array, sum_in_memory], dialects=(NVPTX,))
