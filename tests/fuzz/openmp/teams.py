"""Statements about the team: queries and barriers."""

from tests.fuzz.shapes import ROW, View

_QUERIES = ("in_parallel", "in_parallel", "get_num_threads", "get_level", "get_active_level")
_BARRIER = "call void @__kmpc_barrier(ptr @ident, i32 0)"


def query(w):
    w.use(w.value(f"call i32 @omp_{w.choose(_QUERIES)}()"))


def _may_wait(w):
    return w.place.may_wait and w.depth == 0


def _row(w, number):
    """Of the thread with this number, counted round the team."""
    index = w.value(f"urem i32 {number}, {w.value('call i32 @omp_get_num_threads()')}")
    return View(w.value(f"getelementptr {ROW}, ptr %rows, i32 {index}"), ROW, is_writable=False)


def barrier(w):
    """It may well order nothing."""
    if _may_wait(w):
        w.add(_BARRIER)


def read_neighbour(w):
    if _may_wait(w):
        w.add(_BARRIER)
        w.read(_row(w, w.value("add i32 %thread, 1")))
        w.add(_BARRIER)


def meet_from_two_calls(w):
    """The second warp writes before one call, and the first reads that after another."""
    if not _may_wait(w) or w.place.level > 1:
        return
    meet = w.unit.fresh("meet")
    inlining = w.choose(["alwaysinline", "alwaysinline", "noinline"])
    w.unit.declare(f"define internal void {meet}() {inlining} #0 {{\n  {_BARRIER}\n  ret void\n}}")
    writing, reading, done = w.fresh("write"), w.fresh("read"), w.fresh("done")
    source = _row(w, w.value(f"add i32 %thread, {w.dialect.warp}"))
    is_second = w.value(f"icmp uge i32 %thread, {w.dialect.warp}")
    w.add(_BARRIER)
    w.add(f"br i1 {is_second}, label %{writing}, label %{reading}")
    w.start(writing)
    w.add(f"store i32 {w.number()}, ptr {w.row.pointer}")
    w.add(f"call void {meet}()")
    w.add(f"br label %{done}")
    w.start(reading)
    w.add(f"call void {meet}()")
    with w.scope():
        w.use(w.value(f"load i32, ptr {source.pointer}"))
    w.add(f"br label %{done}")
    w.start(done)
    w.add(_BARRIER)
