"""Accesses that LLVM has sunk out of two branches into their join."""

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX

_WORDS = ", ".join(f"i32 {number * number}" for number in range(8))
_TABLE = f"@sunk.table = addrspace(1) global [8 x i32] [{_WORDS}], align 16"
_TABLE_START = "addrspacecast (ptr addrspace(1) @sunk.table to ptr)"


def sunk_store(w):
    """As LLVM leaves two branches that end in stores to different arrays."""
    if not w.is_converged:
        return
    arms, done = [w.fresh("arm"), w.fresh("arm")], w.fresh("done")
    w.add(f"br i1 {w.condition()}, label %{arms[0]}, label %{arms[1]}")
    bases = []
    for arm in arms:
        w.start(arm)
        with w.scope():
            w.some(0, 1)
        bases.append(f"[ {w.parameter('ptr noalias')}, %{w.block} ]")
        w.add(f"br label %{done}")
    w.start(done)
    at = w.value(f"getelementptr i32, ptr {w.value('phi ptr ' + ', '.join(bases))}, i32 %thread")
    w.add(f"store i32 {w.number()}, ptr {at}, align 4")


def sunk_load(w):
    """As LLVM leaves a field that two branches loaded from different structs."""
    w.unit.declare(_TABLE)
    first, second = (f"getelementptr (i32, ptr {_TABLE_START}, i32 {at})" for at in (0, 4))
    before = w.block
    with w.only_if(w.condition()):
        w.some(0, 1)
        neighbour = w.value(f"load i32, ptr {first}, align 16")
        if w.flip() and w.flip():  # A store after it keeps the field's load where it is.
            w.use(neighbour)
        inside = w.block
    base = w.value(f"phi ptr [ {first}, %{inside} ], [ {second}, %{before} ]")
    merged = w.value(f"phi i32 [ {neighbour}, %{inside} ], [ 0, %{before} ]")
    field = w.value(f"getelementptr i32, ptr {base}, i32 {w.between(1, 3)}")
    w.use(w.value(f"load i32, ptr {field}, align 4"))
    w.use(merged)


THEME = Theme([sunk_store, sunk_load], dialects=(NVPTX,))
