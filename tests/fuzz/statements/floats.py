"""Float arithmetic that the flags let a compiler change. Each result is coarse enough to last."""

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX

_LIBRARY_FUNCTION = """
define internal float @__nv_parabola(float %x) #0 {
  %square = fmul float %x, %x
  %sum = fadd float %square, 2.0
  ret float %sum
}"""


def _small_float(w):
    """One of 1, 2, 3 and 4."""
    low = w.value(f"and i32 {w.choose(w.numbers)}, 3")
    return w.value(f"uitofp i32 {w.value(f'add i32 {low}, 1')} to float")


def _use_roughly(w, number):
    scaled = w.value(f"fadd float {w.value(f'fmul float {number}, 8.0')}, 0.4375")
    w.use(w.value(f"fptosi float {scaled} to i32"))


def call_libdevice(w):
    w.unit.declare(_LIBRARY_FUNCTION)
    flags = w.choose(["contract", "contract", "fast", ""])
    _use_roughly(w, w.value(f"call {flags} float @__nv_parabola(float {_small_float(w)})"))


def approximate(w):
    name = w.choose(["tan", "exp", "exp10", "log", "log2", "log10", "pow"])
    arguments = ", ".join(f"float {_small_float(w)}" for _ in range(1 + (name == "pow")))
    flags = w.choose(["fast", "afn nnan"])
    _use_roughly(w, w.value(f"call {flags} float @llvm.{name}.f32({arguments})"))


THEME = Theme([call_libdevice, approximate], dialects=(NVPTX,))
