"""Reductions. The compiler's helpers do the arithmetic, in an order that only the sizes decide."""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.ir import Call, Function
from warpopt.simulator.builtins.general import allocate
from warpopt.simulator.builtins.openmp.state import team_state, warp_size
from warpopt.simulator.builtins.openmp.steps import call_back, spin_until
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.stops import FaultError, UnmodelledError
from warpopt.simulator.threads import Quorum, Running

TABLE = Table("__kmpc_")
_WHOLE_WARP, _FIRST_LANES = 0, 1  # The algorithms of the compiler's shuffle helper.


@TABLE("shuffle_int(32|64)")
def _shuffle_down(it: Invocation) -> Running:
    value, distance, width = it.arguments
    thread, size, peers = it.thread, warp_size(it), team_state(it).peers(it.thread)
    first = thread.number - thread.number % size
    lanes = peers[first : first + size] if len(peers) > 1 else peers
    offers = yield it.meeting(("shuffle", lanes[0]), lanes, Quorum.ALL, value)
    if thread.number % width + distance >= width:
        return value
    source = thread.number - first + distance
    return offers[lanes[source]] if source < len(lanes) else it.undefined


@TABLE("nvptx_parallel_reduce_nowait_v2")
def _over_threads(it: Invocation) -> Running:
    _, _, values, shuffle, gather = it.arguments
    threads, size = len(team_state(it).peers(it.thread)), warp_size(it)
    if threads == 1:
        return 1
    warp, warps = it.thread.number // size, -(-threads // size)
    yield from _over_lanes(it, values, shuffle, min(threads - warp * size, size))
    if warps > 1:
        yield from call_back(it, gather, [values, warps])
        if warp == 0:
            yield from _over_lanes(it, values, shuffle, warps)
    return int(it.thread.number == 0)


def _over_lanes(it: Invocation, values: int, shuffle: int, lanes: int) -> Running:
    """Leaves the result in lane 0."""
    size = warp_size(it)
    lane, algorithm = (0, _WHOLE_WARP) if lanes == size else (it.thread.number % size, _FIRST_LANES)
    while lanes > 1:
        yield from call_back(it, shuffle, [values, lane, lanes // 2, algorithm])
        lanes -= lanes // 2


@TABLE("reduction_get_fixed_buffer")
def _buffer(it: Invocation) -> int:
    launch, environment = it.frame.launch, team_state(it).environment
    if _buffer not in launch.state:
        size = environment.record_size * min(environment.records, len(launch.teams))
        launch.state[_buffer] = allocate(it, max(size, 0))
    return int(launch.state[_buffer])


def is_idle_helper(function: Function) -> bool:
    """Whether it is only a teams reduction's shuffle or copy helper. One thread needs neither."""
    return function.is_local and {
        (user.callee.name if isinstance(user, Call) else "", position in (5, 6))
        for user, position in function.uses
    } == {("__kmpc_nvptx_teams_reduce_nowait_v2", True)}


@dataclass
class _Arrivals:
    teams: int = 0


@TABLE("nvptx_teams_reduce_nowait_v2")
def _over_teams(it: Invocation) -> Running:
    """Each main thread leaves its values in a record. The last to come combines the records."""
    _, buffer, records, _, values, _, _, save, add_to_record, fetch, add_record = it.arguments
    launch, state, team = it.frame.launch, team_state(it), it.thread.team.number
    if state.level(it.thread):
        raise UnmodelledError("a teams reduction in a parallel region")
    if not records:
        raise FaultError("a teams reduction with no records")
    records, is_last = min(records, launch.shape.reduction_records), False
    arrivals: _Arrivals = launch.state.setdefault(_Arrivals, _Arrivals())
    if it.thread is state.main:
        it.thread.team.has_listened = True
        turn, record = divmod(team, records)
        yield from spin_until(it, lambda: arrivals.teams >= turn * records)
        yield from call_back(it, add_to_record if turn else save, [buffer, record, values])
        it.thread.synchronize(beyond_team=True)
        arrivals.teams += 1
        is_last = arrivals.teams == len(launch.teams)
    if state.environment.is_spmd:
        yield it.aligned_barrier()
    if is_last:
        for record in range(min(records, len(launch.teams))):
            yield from call_back(it, add_record if record else fetch, [buffer, record, values])
        arrivals.teams = 0
    return int(is_last)
