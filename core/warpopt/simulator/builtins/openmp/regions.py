"""Parallel regions."""

from __future__ import annotations

from functools import partial

from warpopt.simulator.builtins.openmp.state import RunningRegion, TeamState, team_state
from warpopt.simulator.builtins.openmp.steps import (
    POINTER_BYTES,
    call_back,
    callback,
    generic_barrier,
)
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.objects import Cell
from warpopt.simulator.stops import FaultError, UnmodelledError
from warpopt.simulator.threads import Quorum, Running
from warpopt.simulator.wishes import wishes_for
from warpopt.targets import Space

TABLE = Table("__kmpc_")
_IF, _THREADS, _BODY, _WRAPPER, _SLOTS, _COUNT, _STRICT = 2, 3, 5, 6, 7, 8, 9
_MAX_SLOTS = 64  # Of a body that the runtime calls itself. A wrapper can fetch any number.


@TABLE("parallel_(51|60)")
def _parallel(it: Invocation) -> Running:
    state, thread = team_state(it), it.thread
    is_nested = state.level(thread) > 0
    if is_nested and not state.environment.may_nest:
        raise FaultError("a nested parallel region, in a kernel that promises none")
    if any(it.arguments[_STRICT:]):
        raise UnmodelledError("a strict number of threads")
    if is_nested or state.has_serialized or not it.arguments[_IF]:
        state.has_serialized = True
        state.serialized[thread] += 1
        yield from _run_body(it)
        state.serialized[thread] -= 1
    elif state.environment.is_spmd:
        yield from _run_together(it, state)
    else:
        yield from _hand_to_workers(it, state)


def _offered_size(it: Invocation, state: TeamState) -> int:
    """No clause is -1, which is the largest number here."""
    return int(min(it.arguments[_THREADS] or state.capacity, state.capacity))


def _generic_size(offered: int, state: TeamState) -> int:
    return offered - offered % state.warp_size or 1


def _run_together(it: Invocation, state: TeamState) -> Running:
    offered = _offered_size(it, state)
    offers = yield it.aligned_barrier(offered)
    if state.region is None:
        if len(set(offers.values())) > 1:
            raise FaultError("threads that disagree on the size of a parallel region")
        # The real runtime rounds only in generic mode. Either size is legal, and only equal ones
        # let a kernel be compared with its SPMDized form.
        is_rounded = state.environment.was_generic
        threads = state.threads[: _generic_size(offered, state) if is_rounded else offered]
        # A barrier is for the whole block, but must not miss those that only rounding left out.
        waited_for = threads if offered == state.capacity else state.threads
        # Here even a region of one thread is active, unless only rounding has made it so small.
        is_active = len(threads) > 1 or offered == 1
        state.region = RunningRegion(threads, is_active, waited_for)
    if it.thread.number < len(state.region.threads):
        yield from _run_body(it)
    yield it.meeting((it.call, "end"), state.threads, Quorum.ALL)
    state.region = None


def _hand_to_workers(it: Invocation, state: TeamState) -> Running:
    if it.thread is not state.main:
        raise FaultError("a parallel region that a worker starts")
    workers = state.threads[: _generic_size(_offered_size(it, state), state)]
    if len(workers) == 1:
        state.region = RunningRegion([it.thread], False, [it.thread])
        yield from _run_body(it)
    else:
        cells = _slots(it)
        copy = it.frame.memory.allocate("the shared variables", Space.SHARED, len(cells), 8)
        copy.cells.update(enumerate(cells))
        state.region = RunningRegion(workers, True, workers, it.arguments[_WRAPPER], copy.address)
        yield generic_barrier(it)
        yield generic_barrier(it)
        copy.is_freed = True
    state.region = None


def _slots(it: Invocation) -> list[Cell]:
    size, access = POINTER_BYTES * it.arguments[_COUNT], it.access(_SLOTS)._replace(align=8)
    return it.frame.memory.read_cells(it.arguments[_SLOTS], size, access, it.thread) if size else []


def _run_body(it: Invocation) -> Running:
    if it.arguments[_COUNT] > _MAX_SLOTS:
        raise FaultError(
            f"a trap in the runtime, which passes a region {_MAX_SLOTS} values at most"
        )
    memory, thread = it.frame.memory, it.thread
    body, cells = callback(it, it.arguments[_BODY], 2 + it.arguments[_COUNT]), _slots(it)
    ids = memory.allocate("the thread's ids", Space.LOCAL, 8, 4, thread)
    ids.cells.update(enumerate(thread.number.to_bytes(8, "little")))
    arguments = [ids.address, ids.address + 4]
    for start, parameter in zip(
        range(0, len(cells), POINTER_BYTES), body.arguments[2:], strict=True
    ):
        wishes = partial(wishes_for, parameter, memory.image.encoding)
        data = memory.decide(cells[start : start + POINTER_BYTES], wishes)
        arguments.append(memory.image.encoding.decode(data, parameter.type))
    yield from call_back(it, it.arguments[_BODY], arguments)
    ids.is_freed = True
