"""Ways to come by an address."""

from dataclasses import replace

from tests.fuzz.shapes import ROW, Pointer, Record, View, Words
from tests.fuzz.statements.objects import read


def window(w):
    """A view of part of an array, from a run-time index on."""
    if (view := w.find()) and view.shape.count >= ROW.count:
        count = w.choose([ROW.count, view.shape.count // 2 + 1])
        index = w.index(view.shape.count - count + 1)
        at = w.value(f"getelementptr inbounds i32, ptr {view.pointer}, i32 {index}")
        w.views.append(replace(view, pointer=at, shape=Words(count)))


def either(w):
    if first := w.find(w.choose([Words, Record])):
        second = w.find(first.shape)
        chosen = w.value(f"select i1 {w.condition()}, ptr {first.pointer}, ptr {second.pointer}")
        flags = first.is_writable and second.is_writable, first.is_lasting and second.is_lasting
        w.views.append(View(chosen, first.shape, *flags))


def compare(w):
    if first := w.find():
        left, right = w.word(first), w.word(w.find(first.shape) if w.flip() else first)
        w.use(w.value(f"zext i1 {w.value(f'icmp eq ptr {left}, {right}')} to i32"))


def through_integer(w):
    if view := w.find():
        address = w.value(f"ptrtoint ptr {view.pointer} to i64")
        offset = w.value(f"zext i32 {w.index(view.shape.count)} to i64")
        moved = w.value(f"add i64 {address}, {w.value(f'shl i64 {offset}, 2')}")
        w.views.append(
            replace(view, pointer=w.value(f"inttoptr i64 {moved} to ptr"), shape=Words(1))
        )


def follow(w):
    if holder := w.find(Pointer):
        pointer = w.value(f"load ptr, ptr {holder.pointer}, align 8")
        w.views.append(View(pointer, holder.shape.to, is_writable=False, is_lasting=True))
        read(w)


def publish(w):
    """Store an address, which may be a shared or a stack one."""
    holder, target = w.find(Pointer(ROW), is_writable=True), w.find(ROW, is_lasting=True)
    if holder and target:
        w.add(f"store ptr {target.pointer}, ptr {holder.pointer}, align 8")


def relink(w):
    """Store an address, and go through a pointer that may be that one."""
    publish(w)
    follow(w)


def follow_variable(w):
    pointer = w.value("load ptr, ptr addrspace(1) @linked, align 8")
    w.views.append(View(pointer, ROW, is_writable=False, is_lasting=True))
    read(w)


def disguise(w):
    """Pass an address through memory, whole or as two halves, or through an aggregate."""
    if not (view := w.find()):
        return
    way = w.between(0, 3)
    if way > 1:
        holder = w.slot("ptr", 8)
        w.add(f"store ptr {view.pointer}, ptr {holder}")
        pointer = w.value(f"load ptr, ptr {holder}")
    elif way:
        pair = w.value(f"insertvalue {{ i32, ptr }} zeroinitializer, ptr {view.pointer}, 1")
        pointer = w.value(f"extractvalue {{ i32, ptr }} {pair}, 1")
    else:
        first, second = w.slot("ptr", 8), w.slot("ptr", 8)
        w.add(f"store ptr {view.pointer}, ptr {first}")
        for half in (0, 1):
            ends = [w.value(f"getelementptr i32, ptr {end}, i32 {half}") for end in (first, second)]
            w.add(f"store i32 {w.value(f'load i32, ptr {ends[0]}')}, ptr {ends[1]}")
        pointer = w.value(f"load ptr, ptr {second}")
    w.views.append(replace(view, pointer=pointer))
    read(w)


STATEMENTS = [
    *[follow, relink] * 2,
    *(window, either, publish, compare, through_integer, follow_variable, disguise),
]
