"""Branches, loops and calls."""

from dataclasses import replace

from tests.fuzz.shapes import ROW, Record, Words
from tests.fuzz.statements.objects import new_object, read
from tests.fuzz.writer import MAX_DEPTH


def options(w):
    """An object of constants, for callees and branches to depend on."""
    view = w.local(ROW)
    for index in range(ROW.count):
        at = w.value(f"getelementptr inbounds i32, ptr {view.pointer}, i32 {index}")
        w.add(f"store i32 {w.between(0, 2)}, ptr {at}")
    w.views.append(view)
    w.choose([call, read])(w)
    branch(w)


def branch(w):
    if w.depth < MAX_DEPTH:
        yes, no, done = w.fresh("yes"), w.fresh("no"), w.fresh("done")
        w.add(f"br i1 {w.condition()}, label %{yes}, label %{no}")
        for block in (yes, no):
            w.start(block)
            with w.scope():
                w.some(0, 3)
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
    with w.scope(rounds=count):
        word = at if by_pointer else w.value(f"getelementptr i32, ptr {view.pointer}, i32 {at}")
        w.views.append(replace(view, pointer=word, shape=Words(1)))
        w.numbers += [] if by_pointer else [at]
        w.some(1, 3)
    w.add(f"br label %{latch}")
    w.start(latch)
    step = f"getelementptr inbounds i32, ptr {at}, i32 1" if by_pointer else f"add i32 {at}, 1"
    w.add(f"{following} = {step}")
    more = w.value(f"icmp {w.choose(['ult', 'ne'])} {type_} {following}, {end}")
    w.add(f"br i1 {more}, label %{body}, label %{done}")
    w.start(done)


def call(w, helper=None):
    if w.unit.helpers:
        helper = helper or w.choose(w.unit.helpers)
        views = [
            w.find(parameter.shape, parameter.must_be_writable) or new_object(w, parameter.shape)
            for parameter in helper.parameters
        ]
        w.use(w.value(helper.call(w.number(), views)))
        w.spend(helper.cost)


def call_unknown(w):
    view = w.find(w.choose([Record, Words])) or w.views[0]
    if w.flip():  # It gets an object of its own: it may write up to the end of what it is given.
        w.add(f"call void @touch(ptr {new_object(w, view.shape).pointer})")
    else:
        w.use(w.value(f"call i32 @peek(ptr {view.pointer})"))


STATEMENTS = [*[call] * 3, *[loop, options] * 2, branch, call_unknown]
