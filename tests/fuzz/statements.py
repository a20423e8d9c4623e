"""The statements of generated functions. One that finds nothing to work on writes nothing."""

from dataclasses import replace

from tests.fuzz.shapes import ROW, Pointer, Record, View, Words

MAX_DEPTH = 2


def read(w):
    if view := w.find():
        w.use(w.value(f"load i32, ptr {w.word(view)}, align 4"))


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


def heap(w):
    if w.depth >= MAX_DEPTH:
        return
    shape = (w.find(w.choose([Record, Words])) or w.views[0]).shape
    is_cleared = isinstance(shape, Words) and w.flip()
    arguments = f"calloc(i64 1, i64 {shape.size})" if is_cleared else f"malloc(i64 {shape.size})"
    view = View(w.value(f"call ptr @{arguments}"), shape, is_writable=True)
    if not is_cleared:
        initialize(w, view)
    with w.scope():
        w.views.append(view)
        some(w, 1, 3)
        read(w)
    if w.flip():
        w.add(f"call void @free(ptr {view.pointer})")


def options(w):
    """An object of constants, for callees and branches to depend on."""
    view = w.local(ROW)
    for index in range(ROW.count):
        at = w.value(f"getelementptr inbounds i32, ptr {view.pointer}, i32 {index}")
        w.add(f"store i32 {w.between(0, 2)}, ptr {at}")
    w.views.append(view)
    w.choose([call, read])(w)
    branch(w)


def private_variable(w):
    """Every thread writes what is there already, or what nobody reads."""
    at = w.value(f"getelementptr i32, ptr addrspace(1) @zeros, i32 {w.index(ROW.count)}")
    if w.flip():
        w.add(f"store i32 0, ptr addrspace(1) {at}")
        w.add("store i32 7, ptr addrspace(1) @trace")
    else:
        w.use(w.value(f"load i32, ptr addrspace(1) {at}"))


def branch(w):
    if w.depth < MAX_DEPTH:
        yes, no, done = w.fresh("yes"), w.fresh("no"), w.fresh("done")
        w.add(f"br i1 {w.condition()}, label %{yes}, label %{no}")
        for block in (yes, no):
            w.start(block)
            with w.scope():
                some(w, 0, 3)
            w.add(f"br label %{done}")
        w.start(done)


def loop(w):
    """Over the words of an array, by index or by pointer."""
    if w.depth >= MAX_DEPTH or not (view := w.find()):
        return
    before, body, latch, done = w.block, w.fresh("loop"), w.fresh("latch"), w.fresh("done")
    at, following, count = w.fresh("%at"), w.fresh("%next"), min(view.shape.count, w.between(2, 5))
    type_, first, end = "i32", "0", w.value(f"add i32 {w.index(count)}, 1")
    if by_pointer := w.flip():
        end = w.value(f"getelementptr inbounds i32, ptr {view.pointer}, i32 {end}")
        type_, first = "ptr", view.pointer
    w.add(f"br label %{body}")
    w.start(body)
    w.add(f"{at} = phi {type_} [ {first}, %{before} ], [ {following}, %{latch} ]")
    with w.scope():
        word = at if by_pointer else w.value(f"getelementptr i32, ptr {view.pointer}, i32 {at}")
        w.views.append(replace(view, pointer=word, shape=Words(1)))
        w.numbers += [] if by_pointer else [at]
        some(w, 1, 3)
    w.add(f"br label %{latch}")
    w.start(latch)
    step = f"getelementptr inbounds i32, ptr {at}, i32 1" if by_pointer else f"add i32 {at}, 1"
    w.add(f"{following} = {step}")
    more = w.value(f"icmp {w.choose(['ult', 'ne'])} {type_} {following}, {end}")
    w.add(f"br i1 {more}, label %{body}, label %{done}")
    w.start(done)


def call(w, helper=None):
    if w.helpers:
        helper = helper or w.choose(w.helpers)
        views = [
            w.find(parameter.shape, parameter.must_be_writable) or new_object(w, parameter.shape)
            for parameter in helper.parameters
        ]
        w.use(w.value(helper.call(w.number(), views)))


def call_unknown(w):
    view = w.find(w.choose([Record, Words])) or w.views[0]
    if w.flip():  # It gets an object of its own: it may write up to the end of what it is given.
        w.add(f"call void @touch(ptr {new_object(w, view.shape).pointer})")
    else:
        w.use(w.value(f"call i32 @peek(ptr {view.pointer})"))


def exchange(w):
    """Read the first thread's row of the tile or of a buffer, between barriers."""
    if w.is_kernel and w.depth == 0:
        w.add(f"call void @{w.dialect.barrier}")
        w.use(
            w.value(
                f"load i32, ptr {w.word(View(w.choose(['%tile', '%rows']), ROW, False))}, align 4"
            )
        )
        w.add(f"call void @{w.dialect.barrier}")


def count(w):
    ordering = w.choose(["monotonic", "monotonic", "acq_rel"])
    w.value(f"atomicrmw add ptr addrspace(1) @counter, i32 {w.number()} {ordering}")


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
    *[read] * 5,
    *[copy, write, call] * 3,
    *[follow, embed, loop] * 2,
    *(branch, window, either, assign, slide, fill, publish, read_bytes, write_byte),
    *(compare, through_integer, call_unknown, count, follow_variable, disguise),
    *[exchange, relink, heap, options, private_variable] * 2,
]


def seeded(w, salt, seeds):
    """One statement for each seed, so that Hypothesis can shrink a function by dropping some."""
    for position, seed in enumerate(seeds):
        w.random.seed(f"{salt} {seed} {seeds[:position].count(seed)}")
        some(w, 1, 1)


def some(w, least, most):
    for _ in range(w.between(least, most)):
        w.choose(STATEMENTS)(w)
