"""Reads, writes and copies of objects."""

from dataclasses import replace

from tests.fuzz.shapes import ROW, Pointer, Record, Words


def read(w):
    if view := w.find():
        w.read(view)


def read_bytes(w):
    """An access that is narrower or wider than a word."""
    if (view := w.find()) and view.shape.count > 1:
        offset = w.between(0, view.shape.size - 8)
        at = w.value(f"getelementptr inbounds i8, ptr {view.pointer}, i64 {offset}")
        wide = w.value(f"load i64, ptr {at}, align {4 if offset % 4 == 0 else 1}")
        w.use(w.value(f"trunc i64 {w.value(f'lshr i64 {wide}, {w.choose([0, 24, 32])}')} to i32"))


def write(w):
    if view := w.find(is_writable=True):
        w.add(f"store i32 {w.number()}, ptr {w.word(view)}, align 4")


def write_byte(w):
    if view := w.find(is_writable=True):
        at = w.value(
            f"getelementptr inbounds i8, ptr {view.pointer}, i32 {w.index(view.shape.size)}"
        )
        w.add(f"store i8 {w.between(0, 99)}, ptr {at}, align 1")


def initialize(w, view):
    """Fill an object by one copy, or member by member."""
    shape = view.shape
    if (source := w.find(shape)) and w.between(0, 4) < 4:
        if shape.size <= 32 and w.between(0, 2) == 2:
            value = w.value(f"load {shape}, ptr {source.pointer}, align {shape.align}")
            w.add(f"store {shape} {value}, ptr {view.pointer}, align {shape.align}")
        else:
            w.copy(view, source)
    elif isinstance(shape, Record):
        for number in range(len(shape.fields)):
            initialize(w, w.member(view, (number,)))
    elif isinstance(shape, Words):
        fill(w, view)
    else:
        w.add(f"store ptr {'%input' if shape.to == ROW else '%table'}, ptr {view.pointer}")


def new_object(w, shape):
    view = w.local(shape)
    initialize(w, view)
    w.views.append(view)
    return view


def copy(w):
    new_object(w, (w.find(w.choose([Record, Record, Words])) or w.views[0]).shape)
    read(w)


def embed(w):
    fields = [(w.find(Record) or w.views[0]).shape, Words(w.between(1, 5))]
    new_object(w, Record(tuple(fields[::-1] if w.flip() else fields)))
    read(w)


def assign(w):
    """Overwrite an object, or the start of an array, with another that may be the same."""
    if (to := w.find(w.choose([Record, Words]), is_writable=True)) and not _holds_pointer(to.shape):
        size = 4 * w.between(1, to.shape.size // 4) if w.flip() else None
        w.copy(to, w.find(to.shape), size, "memmove")


def _holds_pointer(shape):
    return isinstance(shape, Pointer) or any(map(_holds_pointer, getattr(shape, "fields", ())))


def slide(w):
    """A memmove within one array, in either direction."""
    if (view := w.find(is_writable=True)) and view.shape.count > 2:
        ends = [
            replace(view, pointer=w.value(f"getelementptr i32, ptr {view.pointer}, i32 {index}"))
            for index in (w.index(3), w.index(3))
        ]
        w.copy(*ends, view.shape.size - 8, "memmove")


def fill(w, view=None):
    if view := view or w.find(is_writable=True):
        byte = w.value(f"trunc i32 {w.number()} to i8") if w.flip() else "0"
        size = view.shape.size
        w.add(
            f"call void @llvm.memset.p0.i64(ptr align 4 {view.pointer}, i8 {byte}, i64 {size}, i1 false)"
        )


def private_variable(w):
    """Every thread writes what is there already, or what nobody reads."""
    at = w.value(f"getelementptr i32, ptr addrspace(1) @zeros, i32 {w.index(ROW.count)}")
    if w.flip():
        w.add(f"store i32 0, ptr addrspace(1) {at}")
        w.add("store i32 7, ptr addrspace(1) @trace")
    else:
        w.use(w.value(f"load i32, ptr addrspace(1) {at}"))


STATEMENTS = [
    *[read] * 5,
    *[copy, write] * 3,
    *[embed, private_variable] * 2,
    *(assign, slide, fill, read_bytes, write_byte),
]
