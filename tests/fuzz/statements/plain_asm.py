"""One-line asm as CUDA's headers have it: a half is widened, or a special register is read."""

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX

_WIDEN = 'call float asm "{  cvt.f32.f16 $0, $1;}", "=f,h"'


def widen(w):
    finite = w.value(f"and i32 {w.value(f'mul i32 {w.number()}, 40503')}, 64511")
    half = w.value(f"trunc i32 {finite} to i16")
    with w.only_if(w.condition()):
        wide = w.value(f"{_WIDEN}(i16 {half}) nounwind memory(none)")
        w.use(w.value(f"bitcast float {wide} to i32"))


def read_register(w):
    name = w.choose(["laneid", "lanemask_lt", "lanemask_ge", "tid.x", "ntid.x", "ctaid.y"])
    w.use(w.value(f'call i32 asm "mov.u32 $0, %{name};", "=r"() nounwind memory(none)'))


THEME = Theme([widen, read_register], dialects=(NVPTX,))
