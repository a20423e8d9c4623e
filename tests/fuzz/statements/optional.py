"""A pointer that may be null, and is tested after it has been a number."""

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX


def read_if_given(w):
    view = w.find()
    if view is None:
        return
    chosen = w.value(f"select i1 {w.condition()}, ptr {view.pointer}, ptr null")
    number = w.value(f"ptrtoint ptr {chosen} to i64")
    with w.only_if(w.value(f"icmp ne i64 {number}, 0")):
        w.use(w.value(f"load i32, ptr {chosen}, align 4"))


THEME = Theme([read_if_given], dialects=(NVPTX,))
