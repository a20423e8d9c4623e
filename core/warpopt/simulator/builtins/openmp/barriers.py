"""Barriers, and the constructs that let one thread in: master, masked, single and critical."""

from __future__ import annotations

from warpopt.simulator.builtins.openmp.state import team_state, warp_size
from warpopt.simulator.builtins.openmp.steps import generic_barrier, spin_until
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.stops import FaultError
from warpopt.simulator.threads import Quorum, Running
from warpopt.targets import Amdgpu

TABLE = Table("__kmpc_")


@TABLE("barrier_simple_spmd")
def _aligned(it: Invocation) -> Running:
    yield it.aligned_barrier()


@TABLE("barrier_simple_generic")
def _unaligned(it: Invocation) -> Running:
    state = team_state(it)
    is_beside_main = not state.environment.is_spmd and it.thread.number > state.main.number
    if is_beside_main and isinstance(it.frame.memory.image.target, Amdgpu):
        # A wave arrives as one, so this would let the workers go before they have work.
        raise FaultError("a barrier in an idle lane of the main thread's wave")
    yield generic_barrier(it)


@TABLE("barrier")
def _barrier(it: Invocation) -> Running:
    """In SPMD mode it is for the block, at any level. Every call leads to the same instruction."""
    state = team_state(it)
    if state.environment.is_spmd:
        members = state.region.waited_for if state.region else state.threads
        yield it.meeting("block barrier", members, Quorum.ALL)
    elif len(peers := state.peers(it.thread)) > 1:
        yield it.meeting("region barrier", peers, Quorum.ALL)
    else:
        _flush(it)


@TABLE("flush")
def _flush(it: Invocation) -> None:
    it.thread.synchronize(beyond_team=True)


@TABLE("master|single|masked")
def _is_chosen(it: Invocation) -> int:
    chosen = it.arguments[2] if it.name.endswith("masked") else 0
    return int(team_state(it).number(it.thread) == chosen)


@TABLE("end_(master|single|masked)|push_(num_teams|proc_bind)")
def _nothing(_: Invocation) -> None:
    pass


def _held_locks(it: Invocation) -> set[int]:
    locks: set[int] = it.frame.launch.state.setdefault(_held_locks, set())
    return locks


@TABLE("critical")
def _lock(it: Invocation) -> Running:
    held, lock = _held_locks(it), it.generic(2)
    yield from spin_until(it, lambda: lock not in held)
    held.add(lock)


@TABLE("end_critical")
def _unlock(it: Invocation) -> None:
    _held_locks(it).discard(it.generic(2))
    _flush(it)


@TABLE("warp_active_thread_mask")
def _active_mask(it: Invocation) -> Running:
    present = yield it.active_lanes(size := warp_size(it))
    return sum(1 << thread.number % size for thread in present)


@TABLE("syncwarp")
def _warp_barrier(it: Invocation) -> Running:
    mask, warp = it.arguments[0], it.thread.warp(warp_size(it))
    members = [thread for lane, thread in enumerate(warp) if mask >> lane & 1]
    yield it.meeting((it.name, mask, warp[0]), members, Quorum.ALL_LEFT)
