"""A constant table of shared addresses, as LLVM makes of a switch."""

from tests.fuzz.menus import Theme
from tests.fuzz.shapes import ROW, View, Words
from tests.fuzz.unit import NVPTX

_TILE = "addrspacecast (ptr addrspace(3) @tile to ptr)"
_ENTRIES = f"ptr {_TILE}, ptr getelementptr (i32, ptr {_TILE}, i32 1)"


def look_up(w):
    if w.is_converged:
        w.unit.declare(f"@starts = private constant [2 x ptr] [{_ENTRIES}], align 8")
        entry = w.value(f"getelementptr inbounds ptr, ptr @starts, i32 {w.index(2)}")
        row = w.own_row(w.value(f"load ptr, ptr {entry}, align 8"))
        w.views.append(View(row.pointer, Words(ROW.count - 1), is_writable=True, is_lasting=True))
        w.read(w.views[-1])


THEME = Theme([look_up], dialects=(NVPTX,))
