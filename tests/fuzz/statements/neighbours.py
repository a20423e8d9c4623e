"""Reads at constant distances, through indices that may or may not wrap on the way."""

from contextlib import nullcontext

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX

_BIASES = (0, 0, 5, -3, 2**31 - 2, -(2**31))


def read_neighbours(w):
    view = w.find()
    if view is None or view.shape.count < 2:
        return
    reach = w.between(1, view.shape.count - 1)
    bias = w.choose(_BIASES)
    biased = w.value(f"add i32 {w.index(view.shape.count - reach)}, {bias}")
    flag = w.choose(["", "nsw "]) if abs(bias) < 10 else ""
    is_guarded = w.flip()
    for distance in (w.between(0, reach), 0, reach):
        step = (distance - bias + 2**31) % 2**32 - 2**31
        index = w.value(f"add {flag}i32 {biased}, {step}")
        with w.only_if(w.condition()) if is_guarded else nullcontext():
            wide = w.value(f"{w.choose(['sext', 'zext', 'zext nneg'])} i32 {index} to i64")
            at = w.value(f"getelementptr inbounds i32, ptr {view.pointer}, i64 {wide}")
            w.use(w.value(f"load i32, ptr {at}, align 4"))


THEME = Theme([read_neighbours], dialects=(NVPTX,))
