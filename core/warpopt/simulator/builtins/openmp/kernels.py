"""A kernel's start and end, and the loop in which the workers of a generic kernel wait."""

from __future__ import annotations

from warpopt.simulator.builtins.openmp.environment import (
    GENERIC,
    LAYOUT,
    SPMD,
    SPMDIZED,
    Environment,
)
from warpopt.simulator.builtins.openmp.state import TeamState, team_state, warp_size
from warpopt.simulator.builtins.openmp.steps import (
    POINTER_BYTES,
    call_back,
    generic_barrier,
    store,
)
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.stops import FaultError, UnmodelledError
from warpopt.simulator.threads import Running

TABLE = Table("__kmpc_")
_RUNS_USER_CODE = 0xFFFF_FFFF


def _new_state(it: Invocation) -> TeamState:
    data = it.frame.memory.read(it.arguments[0], LAYOUT.size, it.access(0), it.thread)
    environment = Environment(*LAYOUT.unpack(data))
    if environment.mode not in (GENERIC, SPMD, SPMDIZED):
        raise UnmodelledError(f"the OpenMP execution mode {environment.mode}")
    state = TeamState(environment, it.thread.team.threads, warp_size(it))
    if state.capacity < 0:
        raise UnmodelledError("a generic kernel with less than a warp of threads")
    state.main.role = state.threads[0]
    return state


@TABLE("target_init")
def _start(it: Invocation) -> Running:
    states, thread = it.frame.launch.state, it.thread
    if (TeamState, thread.team) not in states:
        states[TeamState, thread.team] = _new_state(it)
    state = team_state(it)
    if state.environment.is_spmd:
        yield it.aligned_barrier()
        return _RUNS_USER_CODE
    if thread is state.main:
        return _RUNS_USER_CODE
    if state.environment.has_worker_loop and thread.number < state.capacity:
        yield from _work(it, state)
    return thread.number


def _work(it: Invocation, state: TeamState) -> Running:
    while True:
        yield generic_barrier(it)
        work, takes_part = _order_for(it, state)
        if not work:
            return
        if takes_part:
            yield from call_back(it, work, [0, it.thread.number])
        yield generic_barrier(it)


def _order_for(it: Invocation, state: TeamState) -> tuple[int, bool]:
    """The work function, and whether this worker is to run it."""
    region = state.region
    if region is None or not region.work:
        return 0, False
    return region.work, it.thread.number < len(region.threads)


@TABLE("kernel_parallel")
def _ask_for_work(it: Invocation) -> int:
    work, takes_part = _order_for(it, team_state(it))
    store(it, 0, POINTER_BYTES, work)
    return int(takes_part)


@TABLE("kernel_end_parallel")
def _end_work(it: Invocation) -> None:
    if team_state(it).environment.is_spmd:
        raise FaultError("a worker's state machine in an SPMD kernel")


@TABLE("target_deinit")
def _end(_: Invocation) -> None:
    """There is no work function between regions, so the workers leave when the main thread has."""
