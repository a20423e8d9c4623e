"""Comparisons of 64-bit integers that fit in 32 bits, or nearly do."""

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX

_EDGES = (0, -1, 2**31 - 1, 2**31, -(2**31), 2**32 - 1, 2**32)
_PREDICATES = ("eq", "ne", "slt", "sge", "ult", "ugt")


def _wide(w):
    if w.between(0, 3) == 0:
        return str(w.choose(_EDGES))
    spread = w.value(f"mul i32 {w.number()}, {w.choose([1, -1, 0x5EED_5EED])}")
    wide = w.value(f"{w.choose(['sext', 'zext'])} i32 {spread} to i64")
    if w.flip():
        return wide
    return w.value(f"{w.choose(['and', 'add'])} i64 {wide}, {w.choose(_EDGES)}")


def compare(w):
    holds = w.value(f"icmp {w.choose(_PREDICATES)} i64 {_wide(w)}, {_wide(w)}")
    w.use(w.value(f"zext i1 {holds} to i32"))


THEME = Theme([compare], dialects=(NVPTX,))
