"""PTX's SIMD video instructions, as clang's headers spell them."""

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX

_ARITHMETIC = [
    *(f"v{name}{{lanes}}{{type}}{{type}}{{type}}" for name in ("add", "sub", "min", "max", "avrg")),
    *(f"v{name}{{lanes}}{{type}}{{type}}{{type}}.sat" for name in ("add", "sub")),
    *(f"vabsdiff2{{type}}{{type}}{{type}}{option}" for option in ("", ".sat", ".add")),
    *(f"vabsdiff4.s32.s32.s32{option}" for option in ("", ".sat", ".add")),
]
_COMPARISONS = [f"vset{{lanes}}{{type}}{{type}}.{r}" for r in ("eq", "ne", "lt", "le", "gt", "ge")]
INSTRUCTIONS = sorted(
    {
        pattern.format(lanes=lanes, type=type_)
        for pattern in _ARITHMETIC + _COMPARISONS
        for lanes in (2, 4)
        for type_ in (".s32", ".u32")
    }
)


def call(instruction, *operands):
    listed = ", ".join(f"i32 {each}" for each in operands)
    return f'call i32 asm "{instruction} $0,$1,$2,$3;", "=r,r,r,r"({listed}) nounwind memory(none)'


def on_lanes(w):
    operands = (w.value(f"mul i32 {w.number()}, {w.choose([1, -1, 0x7F80_FF01])}") for _ in "abc")
    w.use(w.value(call(w.choose(INSTRUCTIONS), *operands)))


THEME = Theme([on_lanes], dialects=(NVPTX,))
