"""Statements that run another function: parallel regions, loop callbacks and plain calls."""

from dataclasses import replace

from tests.fuzz.shapes import ROW, View
from tests.fuzz.statements.objects import fill

_REGION_NAMES = ("region", "region", "region_debug__")  # The last is clang's under `-g`.
_ALL_THREADS = -1
_MAX_CALLS = 3
_MAX_ARGUMENTS = 64  # Of a region that the runtime calls without its wrapper.


def _pack(w, captures):
    slots = w.slot(f"[{len(captures)} x ptr]", 8)
    for number, capture in enumerate(captures):
        w.add(
            f"store ptr {capture}, ptr {w.value(f'getelementptr ptr, ptr {slots}, i32 {number}')}"
        )
    return slots


def _unpack(slots, parameters):
    lines = []
    for number, (type_, name) in enumerate(parameters):
        lines.append(f"  {name}.at = getelementptr ptr, ptr {slots}, i32 {number}")
        lines.append(f"  {name} = load {type_}, ptr {name}.at, align 8")
    return lines


def _listed(parameters):
    return ", ".join(f"{type_} {name}" for type_, name in parameters)


def _as_capture(w, number):
    return w.value(f"inttoptr i64 {w.value(f'zext i32 {number} to i64')} to ptr")


def _wrapper(parent, body, parameters):
    w = parent.callee(parent.place)
    ids, holder = w.slot("[2 x i32]", 4), w.slot("ptr", 8)
    w.lines = []
    w.add(f"call void @__kmpc_get_shared_variables(ptr {holder})")
    w.lines += _unpack(w.value(f"load ptr, ptr {holder}"), parameters)
    w.add(f"call void {body}(ptr {ids}, ptr {ids}, {_listed(parameters)})")
    w.add("ret void")
    w.define(f"internal void {body}_wrapper(i16 zeroext %level, i32 %id) #0")
    return f"{body}_wrapper"


def _body(parent, place, parameters):
    w, name = parent.callee(place), parent.unit.fresh(parent.choose(_REGION_NAMES))
    w.add("%n = trunc i64 %c0 to i32")
    scalars = [each for type_, each in parameters if type_ == "i64"]
    total = scalars[0]
    for scalar in scalars[1:]:
        total = w.value(f"add i64 {total}, {scalar}")
    w.use(w.value(f"trunc i64 {total} to i32"))
    w.budget += w.cost
    row = w.own_row("%rows")
    if ("ptr", "%shared") in parameters:
        shared = View("%shared", ROW, is_writable=place.level > 1)  # A nested team is one thread.
        w.views.append(shared)
        w.read(shared)
    w.fill_in(row, 1, 4)
    w.define(f"internal void {name}(ptr noalias %id, ptr noalias %bound, {_listed(parameters)}) #0")
    return name


def parallel(w):
    has_workers = w.place.is_generic and w.place.level == 0
    threads = w.choose([_ALL_THREADS] * 3 + [1, 1, 3, w.dialect.warp])
    _region(w, threads, w.between(1, 3), condition=0 if has_workers and not w.between(0, 11) else 1)


def whole_team(w):
    _region(w, _ALL_THREADS, w.between(1, 3))


def one_thread(w):
    _region(w, 1, w.between(1, 3))


def many_captures(w):
    """For a generic kernel's sequential code."""
    _region(w, _ALL_THREADS, _MAX_ARGUMENTS + w.between(-3, 4))


def nest_in_some(w):
    with w.only_if(w.value(f"icmp ult i32 %thread, {w.between(1, 5)}")):
        whole_team(w)


def _region(w, threads, count, condition=1):
    """`count` is that of the scalars that it captures."""
    here = w.place
    if here.level > 1 or here.calls >= _MAX_CALLS:
        return
    # In SPMD mode a barrier waits for the whole block, even in a nested region.
    may_wait = here.is_generic or (here.level == 0 and threads == _ALL_THREADS)
    place = replace(here, level=here.level + 1, calls=here.calls + 1, may_wait=may_wait)

    before = w.cost
    captures = ["%input", w.row.pointer]
    captures += [_as_capture(w, w.choose(w.numbers)) for _ in range(count)]
    parameters = [("ptr", "%input"), ("ptr", "%rows")]
    parameters += [("i64", f"%c{number}") for number in range(count)]
    shared = None
    if here.is_generic and w.flip():
        block = w.value(f"call align 16 ptr @__kmpc_alloc_shared(i64 {ROW.size})")
        fill(w, shared := View(block, ROW, is_writable=True))
        captures.append(block)
        parameters.append(("ptr", "%shared"))

    body = _body(w, place, parameters)
    wrapper = _wrapper(w, body, parameters) if here.is_generic else "null"
    w.add(
        f"call void @__kmpc_parallel_60(ptr @ident, i32 0, i32 {condition}, i32 {threads}, i32 -1, "
        f"ptr {body}, ptr {wrapper}, ptr {_pack(w, captures)}, i64 {len(captures)}, i32 0)"
    )
    if shared:
        w.read(shared)
        w.add(f"call void @__kmpc_free_shared(ptr {shared.pointer}, i64 {ROW.size})")
    w.cost = before + 20


def _on_same_row(parent, may_wait):
    w = parent.callee(replace(parent.place, calls=parent.place.calls + 1, may_wait=may_wait))
    return w, View("%row", ROW, is_writable=True, is_lasting=True)


def call(w):
    """Of a user's function, whose name may start as the runtime's do."""
    if w.place.calls < _MAX_CALLS:
        callee, row = _on_same_row(w, may_wait=False)
        name = w.unit.fresh(w.choose(["work", "omp_work", "ompx_work"]))
        callee.fill_in(row, 1, 2)
        linkage = w.choose(["internal", "", "weak", "weak"])
        callee.define(f"{linkage} void {name}(i32 %n, ptr %input, ptr %row) noinline #0")
        w.add(f"call void {name}(i32 {w.number()}, ptr %input, ptr {w.row.pointer})")
        w.spend(callee.cost)


def loop_callback(w):
    """A loop as flang writes it: the runtime calls its body. Each caller passes its own row."""
    if w.place.calls >= _MAX_CALLS or w.place.level > 1:
        return
    callee, row = _on_same_row(w, may_wait=False)
    name = w.unit.fresh("iteration")
    callee.lines += _unpack("%captures", [("ptr", "%input"), ("ptr", "%row")])
    callee.fill_in(row, 1, 2)
    callee.define(f"internal void {name}(i32 %n, ptr %captures) #0")
    slots = _pack(w, ["%input", w.row.pointer])
    start = f"ptr @ident, ptr {name}, ptr {slots}, i32 {w.between(1, 3)}"
    if w.place.level == 0:
        w.add(f"call void @__kmpc_distribute_static_loop_4u({start}, i32 0, i8 0)")
    else:
        threads = w.value("call i32 @omp_get_num_threads()")
        w.add(f"call void @__kmpc_for_static_loop_4u({start}, i32 {threads}, i32 0, i8 0)")
    w.spend(callee.cost)
