"""Blocks from the heap, and `free`."""

from tests.fuzz.menus import Theme
from tests.fuzz.shapes import ROW, Record, View, Words
from tests.fuzz.statements.objects import fill, initialize, read
from tests.fuzz.writer import MAX_DEPTH


def heap(w):
    if w.depth >= MAX_DEPTH:
        return
    shape = (w.find(w.choose([Record, Words])) or w.views[0]).shape
    is_cleared = isinstance(shape, Words) and w.flip()
    arguments = f"calloc(i64 1, i64 {shape.size})" if is_cleared else f"malloc(i64 {shape.size})"
    view = View(w.value(f"call ptr @{arguments}"), shape, is_writable=True)
    if not is_cleared:
        initialize(w, view)
    with w.scope():
        w.views.append(view)
        w.some(1, 3)
        read(w)
    if w.flip():
        _free(w, view.pointer)


def _free(w, pointer):
    if w.flip():
        w.add(f"call void @free(ptr {pointer})")
        return
    w.unit.declare(
        "define internal void @release(ptr %block) noinline #0 {\n"
        "  call void @free(ptr %block)\n  ret void\n}"
    )
    w.add(f"call void @release(ptr {pointer})")


def new_block(w, shape=ROW):
    view = View(w.value(f"call ptr @malloc(i64 {shape.size})"), shape, is_writable=True)
    fill(w, view)
    return view


def _read_and_free(w, old):
    """What was read is needed only after the block is gone, and perhaps on one path only."""
    number = w.value(f"load i32, ptr {w.word(old)}, align 4")
    _free(w, old.pointer)
    new = new_block(w)
    with w.only_if(w.condition() if w.flip() else "true"):
        w.use(number)
    w.read(new)
    _free(w, new.pointer)


def renew(w):
    _read_and_free(w, new_block(w))


def free_input(w):
    """The first thread frees a block that an earlier launch allocated."""
    if w.is_converged:
        old = View(w.parameter("ptr noalias"), ROW, is_writable=False)
        with w.only_if(w.value("icmp eq i32 %thread, 0")):
            _read_and_free(w, old)


STATEMENTS = [heap, heap]
THEME = Theme([renew, renew, free_input])
