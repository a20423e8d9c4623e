"""Calls of `printf`, with argument buffers as Clang makes them, and some that live longer."""

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX

_DECLARATIONS = """
@printing.format = private constant [6 x i8] c"%d %d\\00"
declare i32 @vprintf(ptr, ptr)
"""


def _filled(w):
    buffer = w.slot("{ i32, i32 }", 8)
    w.add(f"store i32 {w.number()}, ptr {buffer}")
    second = w.value(f"getelementptr inbounds i32, ptr {buffer}, i32 1")
    w.add(f"store i32 {w.number()}, ptr {second}")
    return buffer


def _print(w, buffer):
    w.unit.declare(_DECLARATIONS)
    w.use(w.value(f"call i32 @vprintf(ptr @printing.format, ptr {buffer})"))


def print_two(w):
    """Both buffers are full at once."""
    for buffer in (_filled(w), _filled(w)):
        _print(w, buffer)


def print_later(w):
    buffer = _filled(w)
    with w.only_if(w.condition()):
        _print(w, buffer)


def print_and_read(w):
    buffer = _filled(w)
    _print(w, buffer)
    w.use(w.value(f"load i32, ptr {buffer}"))


THEME = Theme([print_two, print_later, print_and_read], dialects=(NVPTX,))
