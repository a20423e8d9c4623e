"""For each read of a stack object, the writes whose bytes it may see."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate
from operator import or_

from warpopt.analysis.aliasing import types_may_alias
from warpopt.analysis.dominators import dominators
from warpopt.analysis.extents import Extent
from warpopt.analysis.pointer_uses import Access, PointerUses
from warpopt.ir import Block, Function, Instruction


class _Writes:
    """The writes of one object. A set of them is an integer with one bit for each."""

    def __init__(self, writes: list[Access], whole: Extent) -> None:
        self.writes = writes
        self.whole = whole
        self.all = (1 << len(writes)) - 1
        extents = [write.reach.within(whole) for write in writes]
        self._starts, self._by_start = self._index([extent.start for extent in extents])
        self._ends, self._by_end = self._index([extent.end for extent in extents])

    @staticmethod
    def _index(keys: list[int]) -> tuple[list[int], list[int]]:
        """The keys in order, and for each count the set of that many smallest."""
        order = sorted(range(len(keys)), key=keys.__getitem__)
        return sorted(keys), list(accumulate((1 << i for i in order), or_, initial=0))

    def overlapping(self, extent: Extent) -> int:
        start_before_end = self._by_start[bisect_left(self._starts, extent.end)]
        return start_before_end & ~self._by_end[bisect_right(self._ends, extent.start)]

    def within(self, extent: Extent) -> int:
        end_in_time = self._by_end[bisect_right(self._ends, extent.end)]
        return end_in_time & ~self._by_start[bisect_left(self._starts, extent.start)]

    def members(self, bits: int) -> Iterator[Access]:
        while bits:
            lowest = bits & -bits
            yield self.writes[lowest.bit_length() - 1]
            bits ^= lowest


def reaching_writes(function: Function, uses: PointerUses, size: int) -> dict[Access, list[Access]]:
    """The object must not escape, and no pointer to it may be mixed with another."""
    writes = _Writes(uses.writes, Extent(0, size))
    # What each instruction does to the set of live writes: those that it ends, and starts.
    effects: dict[Instruction, tuple[int, int]] = dict.fromkeys(uses.markers, (writes.all, 0))
    for index, write in enumerate(writes.writes):
        is_certain = write.instruction.opcode != "cmpxchg"
        ended = writes.within(write.extent) if write.extent and is_certain else 0
        effects[write.instruction] = ended, effects.get(write.instruction, (0, 0))[1] | 1 << index

    events: dict[Block, list[Instruction]] = {}
    for instruction in {**effects, **dict.fromkeys(read.instruction for read in uses.reads)}:
        events.setdefault(instruction.block, []).append(instruction)
    for block, instructions in events.items():
        instructions.sort(key=block.position)

    live_at = _solve(function, events, effects)
    seen = {}
    for read in uses.reads:
        # A callee may write before it reads, so an instruction's own writes count too.
        live = live_at.get(read.instruction, writes.all) | effects.get(read.instruction, (0, 0))[1]
        seen[read] = [
            write
            for write in writes.members(live & writes.overlapping(read.reach.within(writes.whole)))
            if (read.extent and write.extent)
            or types_may_alias(read.instruction, write.instruction)
        ]
    return seen


def _solve(
    function: Function,
    events: dict[Block, list[Instruction]],
    effects: dict[Instruction, tuple[int, int]],
) -> dict[Instruction, int]:
    """The writes that are live just before each event in a reachable block."""
    order = dominators(function).order
    live_in = dict.fromkeys(order, 0)
    live_at: dict[Instruction, int] = {}
    stale = set(events)
    while stale & live_in.keys():
        for block in order:
            if block not in stale:
                continue
            stale.remove(block)
            live = live_in[block]
            for instruction in events.get(block, ()):
                live_at[instruction] = live
                ended, started = effects.get(instruction, (0, 0))
                live = live & ~ended | started
            for successor in block.successors:
                if live & ~live_in[successor]:
                    live_in[successor] |= live
                    stale.add(successor)
    return live_at
