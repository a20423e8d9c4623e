"""Calls of a math function on a variable, which may be assigned between them."""

from contextlib import nullcontext

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX

_LIBRARY_FUNCTION = """
define internal float @__nv_cbrtf(float %x) #0 {
  %y = fadd float %x, 3.0
  ret float %y
}"""


def repeat_calls(w):
    w.unit.declare(_LIBRARY_FUNCTION)
    variable = w.slot("float", 4)

    def assign():
        w.add(f"store float {w.value(f'uitofp i32 {w.index(9)} to float')}, ptr {variable}")

    assign()
    for _ in range(w.between(2, 4)):
        with w.only_if(w.condition()) if w.flip() else nullcontext():
            if w.between(0, 3) == 0:
                assign()
            argument = w.value(f"load float, ptr {variable}")
            result = w.value(f"call float @__nv_cbrtf(float {argument})")
            w.use(w.value(f"fptoui float {result} to i32"))


THEME = Theme([repeat_calls], dialects=(NVPTX,))
