"""Loops with a static schedule, over the threads of a region or over the teams."""

from __future__ import annotations

from typing import NamedTuple

from warpopt.simulator.builtins.openmp.state import team_state
from warpopt.simulator.builtins.openmp.steps import call_back, load, store
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.encoding import signed
from warpopt.simulator.stops import FaultError, UnmodelledError
from warpopt.simulator.threads import Running

TABLE = Table("__kmpc_")
_CHUNKED, _EVEN, _SIMD, _TEAMS_CHUNKED, _TEAMS_EVEN = 33, 34, 45, 91, 92
_MODIFIERS = 3 << 29  # Monotonic, and nonmonotonic.
_KIND, _LAST, _LOWER, _UPPER, _STRIDE, _CHUNK = 2, 3, 4, 5, 6, 8


class Share(NamedTuple):
    """The first iterations of one thread or team. Both bounds are inclusive."""

    lower: int
    upper: int
    stride: int
    has_last: bool


@TABLE("(for|distribute)_static_init_[48]u?")
def _start(it: Invocation) -> None:
    size, kind = 8 if "_8" in it.name else 4, it.arguments[_KIND] & ~_MODIFIERS
    lower, upper = load(it, _LOWER, size), load(it, _UPPER, size)
    if not it.name.endswith("u"):
        lower, upper = signed(lower, 8 * size), signed(upper, 8 * size)
    chunk, (index, count) = signed(it.arguments[_CHUNK], 8 * size), _place(it, kind)
    if chunk <= 0 or kind in (_EVEN, _TEAMS_EVEN):
        share = _even(lower, upper, index, count)
    elif kind == _SIMD:  # One chunk each, of whole vectors.
        longest = -((lower - upper - 1) // count)
        share = _chunked(lower, upper, index, count, max(longest + chunk - 1 & -chunk, 1))
        share = share._replace(upper=min(share.upper, upper))
    else:
        share = _chunked(lower, upper, index, count, chunk)
    store(it, _LAST, 4, share.has_last)
    store(it, _LOWER, size, share.lower)
    store(it, _UPPER, size, share.upper)
    store(it, _STRIDE, size, share.stride)


def _place(it: Invocation, kind: int) -> tuple[int, int]:
    """Which of how many that share the loop this is."""
    if kind in (_TEAMS_CHUNKED, _TEAMS_EVEN):
        return it.thread.team.position[0], it.frame.launch.shape.grid[0]
    if kind not in (_CHUNKED, _EVEN, _SIMD):
        raise UnmodelledError(f"the loop schedule {kind}")
    state = team_state(it)
    return state.number(it.thread), len(state.peers(it.thread))


def _chunked(lower: int, upper: int, index: int, count: int, chunk: int) -> Share:
    first, stride = lower + index * chunk, count * chunk
    return Share(first, first + chunk - 1, stride, (upper - upper % chunk - first) % stride == 0)


def _even(lower: int, upper: int, index: int, count: int) -> Share:
    trips = upper - lower + 1
    each, longer = divmod(trips, count)
    first = lower + index * each + min(index, longer)
    last = first + each + (index < longer) - 1
    return Share(first, last, trips, first <= upper <= last)


@TABLE("(for|distribute)_static_fini")
def _end(_: Invocation) -> None:
    pass


@TABLE("(for|distribute|distribute_for)_static_loop_[48]u?")
def _run(it: Invocation) -> Running:
    """The runtime calls the body, for iterations that it deals out one by one."""
    has_teams, has_threads = "distribute" in it.name, "for" in it.name
    if len(it.arguments) != 5 + has_teams + 2 * has_threads:
        raise UnmodelledError(f"{it.name} as it was before LLVM 22")
    _, body, values, trips, *chunks, stops_after_one = it.arguments
    index, count = 0, 1
    if has_threads:
        count = chunks.pop(0)
        index = it.thread.number if has_teams else team_state(it).number(it.thread)
    if any(chunks):
        raise UnmodelledError(f"{it.name} with a chunk size")
    if not count:
        raise FaultError("a loop that is shared among no threads")
    if has_teams:
        index += it.thread.team.position[0] * count
        count *= it.frame.launch.shape.grid[0]
    for iteration in range(index, trips, count):
        yield from call_back(it, body, [iteration, values])
        if stops_after_one:
            break
