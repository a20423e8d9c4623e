"""AMDGPU's ids, barriers, wave operations and buffer accesses."""

from __future__ import annotations

import struct

from warpopt.simulator import addresses
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.encoding import Datum
from warpopt.simulator.memory import Claims
from warpopt.simulator.stops import UnmodelledError
from warpopt.simulator.threads import Quorum, Running
from warpopt.simulator.wishes import wishes_for
from warpopt.targets import Space

TABLE = Table(r"llvm\.amdgcn\.")
_ROW = 16  # Lanes, for DPP.


def _wave_size(it: Invocation) -> int:
    return it.frame.memory.image.target.warp_size


@TABLE(r"work(item|group)\.id\.[xyz]")
def _position(it: Invocation) -> int:
    position = it.thread.position if "item" in it.name else it.thread.team.position
    return position["xyz".index(it.name[-1])]


@TABLE("wavefrontsize")
def _size(it: Invocation) -> int:
    return _wave_size(it)


@TABLE(r"(implicitarg|dispatch)\.ptr")
def _launch_record(it: Invocation) -> int:
    launch = it.frame.launch
    if it.name not in launch.state:
        grid, block = launch.shape.grid, launch.shape.block
        if "dispatch" in it.name:
            threads = [teams * size for teams, size in zip(grid, block, strict=True)]
            data = struct.pack("<4x3H2x3I40x", *block, *threads)
        else:
            data = struct.pack("<3I3H238x", *grid, *block)
        record = launch.memory.allocate(it.name, Space.GLOBAL, len(data), 8)
        record.cells.update(enumerate(data))
        record.is_read_only = True
        launch.state[it.name] = record.address
    return int(launch.state[it.name])


@TABLE(r"s\.barrier")
def _barrier(it: Invocation) -> Running:
    yield it.meeting("barrier", it.thread.team.threads, Quorum.ALL)


@TABLE(r"s\.(setprio|sleep|nop|waitcnt)|sched(\.group)?\.barrier|iglp\.opt")
def _hint(_: Invocation) -> None:
    pass


@TABLE(r"is\.(shared|private)")
def _is_in_space(it: Invocation) -> int:
    space = Space.SHARED if "shared" in it.name else Space.LOCAL
    return int(addresses.space_at(it.arguments[0]) == space)


@TABLE(r"mbcnt\.(lo|hi)")
def _count_below(it: Invocation) -> int:
    below = (1 << it.thread.number % _wave_size(it)) - 1
    mask, start = it.arguments
    return int(start + (mask & below >> 32 * it.name.endswith("hi")).bit_count()) % (1 << 32)


def _exchange(it: Invocation, offer: Datum = None) -> Running:
    """Returns the offers of the active lanes, by lane: of those that come to this instruction."""
    offers = yield it.active_lanes(size := _wave_size(it), offer)
    return {thread.number % size: offer for thread, offer in offers.items()}


@TABLE(r"wave\.barrier")
def _wave_barrier(it: Invocation) -> Running:
    yield from _exchange(it)


@TABLE(r"read(first)?lane\..*")
def _read_lane(it: Invocation) -> Running:
    values = yield from _exchange(it, it.arguments[0])
    return values.get(min(values) if "first" in it.name else it.arguments[1], it.undefined)


@TABLE(r"ballot\..*")
def _ballot(it: Invocation) -> Running:
    votes = yield from _exchange(it, it.arguments[0])
    bits = it.frame.memory.image.layout.bits(it.call.type)
    return sum(vote << lane for lane, vote in votes.items() if lane < bits)


@TABLE(r"ds\.bpermute")
def _permute(it: Invocation) -> Running:
    values = yield from _exchange(it, it.arguments[1])
    return values.get(it.arguments[0] // 4 % _wave_size(it), 0)


@TABLE(r"update\.dpp\..*")
def _data_parallel(it: Invocation) -> Running:
    old, value, control, rows, banks, zero_if_absent = it.arguments
    values = yield from _exchange(it, value)
    lane = it.thread.number % _wave_size(it)
    if not (rows >> lane // _ROW & banks >> lane % _ROW // 4 & 1):
        return old
    return values.get(_dpp_source(control, lane), 0 if zero_if_absent else old)


def _dpp_source(control: int, lane: int) -> int | None:
    row, column, count = lane - lane % _ROW, lane % _ROW, control % _ROW
    if control < 0x100:
        return lane & ~3 | control >> 2 * (lane & 3) & 3
    if control < 0x120:
        column += count if control < 0x110 else -count
        return row + column if 0 <= column < _ROW else None
    if control < 0x130:
        return row + (column - count) % _ROW
    mirrors_and_broadcasts = {0x140: lane ^ 15, 0x141: lane ^ 7, 0x142: row - 1}
    mirrors_and_broadcasts[0x143] = 31 if lane >= 32 else -1
    if control not in mirrors_and_broadcasts:
        raise UnmodelledError(f"the DPP control {control:#x}")
    return mirrors_and_broadcasts[control]


@TABLE(r"make\.buffer\.rsrc\..*")
def _make_resource(it: Invocation) -> int:
    _, stride, size, _ = it.arguments
    if stride:
        raise UnmodelledError("a buffer with a stride")
    return int(size << 64 | it.generic(0))


@TABLE(r"raw\.ptr\.buffer\.(load|store)\.v?\d*[if](32|64)")
def _buffer_access(it: Invocation) -> Datum:
    """Beyond the buffer's size, a load gives zero and a store does nothing."""
    *stored, resource, offset, scalar_offset, _ = it.arguments
    memory, access = it.frame.memory, Claims(it.call, Space.GENERIC)
    limit, base = divmod(resource, 1 << 64)
    type_, encoding = it.call.operands[0].type if stored else it.call.type, memory.image.encoding
    size = encoding.layout.store_size(type_)
    if offset >= limit:
        return None if stored else encoding.zero(type_)
    if offset + size > limit:
        raise UnmodelledError("an access that is partly beyond a buffer")
    address = base + offset + scalar_offset
    if stored:
        return memory.write(address, encoding.encode(stored[0], type_), access, it.thread)
    data = memory.read(address, size, access, it.thread, lambda: wishes_for(it.call, encoding))
    return encoding.decode(data, type_)
