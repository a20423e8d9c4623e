"""Pointers that a phi or select chooses, and atomics that codegen cannot select well."""

from tests.fuzz.menus import Theme
from tests.fuzz.shapes import View, Words
from tests.fuzz.unit import NVPTX


def _field(w, view, index):
    return w.value(f"getelementptr inbounds i32, ptr {view.pointer}, i32 {index}")


def _filled(w, count):
    view = w.local(Words(count))
    for index in range(count):
        w.add(f"store i32 {w.number()}, ptr {_field(w, view, index)}, align 4")
    return view


def _touch(w, view):
    for _ in range(w.between(1, 4)):
        count = view.shape.count
        at = _field(w, view, w.between(0, count - 1) if w.between(0, 5) else w.index(count))
        if w.flip():
            w.add(f"store i32 {w.number()}, ptr {at}, align 4")
        else:
            w.use(w.value(f"load i32, ptr {at}, align 4"))


def _merge(w, first, second):
    before, condition = w.block, w.condition()
    if w.flip():
        pointer = w.value(f"select i1 {condition}, ptr {first.pointer}, ptr {second.pointer}")
    else:
        with w.only_if(condition):
            _touch(w, first)
            inside = w.block
        pointer = w.value(
            f"phi ptr [ {first.pointer}, %{inside} ], [ {second.pointer}, %{before} ]"
        )
    count = min(first.shape.count, second.shape.count)
    return View(pointer, Words(count), is_writable=True, is_lasting=False)


def chosen(w):
    """Among new locals, and memory of any space."""
    views = [
        (w.flip() and w.find(is_writable=True)) or _filled(w, w.between(1, 4))
        for _ in range(w.between(2, 4))
    ]
    merged = views[0]
    for view in views[1:]:
        merged = _merge(w, merged, view)
        _touch(w, merged)
    if w.flip():
        w.copy(merged, _filled(w, merged.shape.count))
    for view in views:
        w.use(w.value(f"load i32, ptr {view.pointer}, align 4"))


def rotation(w):
    count = w.between(1, 3)
    buffers = [_filled(w, count) for _ in range(w.between(2, 3))]
    last, before, loop, done = w.index(4), w.block, w.fresh("swap"), w.fresh("done")
    counter, following = w.fresh("%i"), w.fresh("%i")
    roles = [View(w.fresh("%role"), Words(count), True, False) for _ in buffers]
    w.add(f"br label %{loop}")
    w.start(loop)
    w.add(f"{counter} = phi i32 [ 0, %{before} ], [ {following}, %{loop} ]")
    for role, first, then in zip(roles, buffers, [*roles[1:], roles[0]], strict=True):
        w.add(
            f"{role.pointer} = phi ptr [ {first.pointer}, %{before} ], [ {then.pointer}, %{loop} ]"
        )
    with w.scope(rounds=4):
        for role in roles:
            _touch(w, role)
    w.add(f"{following} = add i32 {counter}, 1")
    w.add(f"br i1 {w.value(f'icmp ult i32 {counter}, {last}')}, label %{loop}, label %{done}")
    w.start(done)
    _touch(w, w.choose([*roles, *roles, buffers[0]]))


def atomic(w):
    """On a word of global memory that only this thread has."""
    if not w.is_converged:
        return
    at = w.value(f"getelementptr i32, ptr {w.parameter('ptr noalias')}, i32 %thread")
    if w.dialect is NVPTX and w.flip():
        name = w.choose(["add", "min", "max", "inc", "dec", "and", "or", "xor", "exch"])
        callee = f"@llvm.nvvm.atomic.{name}.gen.i.{w.choose(['cta', 'sys'])}.i32.p0"
        w.use(w.value(f"call i32 {callee}(ptr {at}, i32 {w.number()})"))
    else:
        amount = w.value(f"sitofp i32 {w.number()} to float")
        ordering = w.choose(["monotonic", "acq_rel", "seq_cst"])
        old = w.value(f"atomicrmw fsub ptr {at}, float {amount} {ordering}")
        w.use(w.value(f"bitcast float {old} to i32"))


def shared_walk(w):
    """A loop of constant count over the thread's own row of a shared array."""
    if not w.is_converged:
        return
    w.unit.declare("@merges.rows = internal addrspace(3) global [8 x [8 x i32]] undef")
    rows = "addrspacecast (ptr addrspace(3) @merges.rows to ptr)"
    row = View(w.value(f"getelementptr [8 x i32], ptr {rows}, i32 %thread"), Words(8), True, False)
    for index in range(8):
        w.add(f"store i32 {w.number()}, ptr {_field(w, row, index)}, align 4")
    before, body, done = w.block, w.fresh("walk"), w.fresh("done")
    at, following, old, new = (w.fresh("%walk") for _ in range(4))
    w.add(f"br label %{body}")
    w.start(body)
    w.add(f"{at} = phi i32 [ {w.between(0, 1)}, %{before} ], [ {following}, %{body} ]")
    w.add(f"{old} = phi i32 [ 1, %{before} ], [ {new}, %{body} ]")
    word = w.value(f"load i32, ptr {_field(w, row, at)}, align 4")
    w.add(f"{new} = add i32 {w.value(f'mul i32 {old}, 3')}, {word}")
    w.add(f"{following} = add nsw i32 {at}, 1")
    more = w.value(f"icmp slt i32 {following}, {w.choose([3, 4, 8])}")
    w.add(f"br i1 {more}, label %{body}, label %{done}")
    w.start(done)
    w.use(new)


THEME = Theme([*[chosen] * 3, rotation, rotation, atomic, shared_walk])
