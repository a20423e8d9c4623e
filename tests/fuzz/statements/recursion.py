"""Recursion, with heap blocks in the functions below it, which have next to no stack."""

from tests.fuzz.menus import Theme
from tests.fuzz.shapes import View, Words
from tests.fuzz.unit import NVPTX
from tests.fuzz.writer import Writer


def _scratch(parent, callee):
    """A function whose block is live while it calls the next."""
    w, name = Writer(parent.unit, parent.random.random(), [], 0), parent.unit.fresh("scratch")
    shape = Words(w.choose([4, 60, 100, 128, 128]))
    block = View(w.value(f"call ptr @calloc(i64 1, i64 {shape.size})"), shape, is_writable=True)
    for _ in range(2):
        index = w.value(f"urem i32 {w.choose(w.numbers)}, {shape.count}")
        w.add(
            f"store i32 %n, ptr {w.value(f'getelementptr i32, ptr {block.pointer}, i32 {index}')}"
        )
    if callee:
        w.use(w.value(f"call i32 {callee}(i32 %n)"))
    w.read(block)
    w.add(f"call void @free(ptr {block.pointer})")
    w.add(f"ret i32 {w.total()}")
    w.define(f"internal i32 {name}(i32 %n) noinline #0")
    return name


def _walk(parent, callee):
    w, name = Writer(parent.unit, parent.random.random(), [], 0), parent.unit.fresh("walk")
    with w.only_if(w.value("icmp ne i32 %depth, 0")):
        w.use(w.value(f"call i32 {name}(i32 {w.value('sub i32 %depth, 1')}, i32 %n)"))
    with w.only_if(w.value("icmp eq i32 %depth, 0")):
        w.use(w.value(f"call i32 {callee}(i32 %n)"))
    w.add(f"ret i32 {w.value(f'urem i32 {w.total()}, 1021')}")
    w.define(f"internal i32 {name}(i32 %depth, i32 %n) noinline #0")
    return name


def descend(w):
    if w.is_converged:
        callee = None
        for _ in range(w.between(1, 4)):
            callee = _scratch(w, callee)
            w.spend(60)
        depth = w.value(f"and i32 {w.choose(w.numbers)}, 3")
        w.use(w.value(f"call i32 {_walk(w, callee)}(i32 {depth}, i32 {w.choose(w.numbers)})"))


THEME = Theme([descend], dialects=(NVPTX,))
