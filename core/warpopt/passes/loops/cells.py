"""A loop's *cells*: the bytes that it writes at an address that it never changes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from warpopt.analysis.addresses import decompose
from warpopt.analysis.aliasing import may_share_object, types_may_alias
from warpopt.analysis.dominators import dominators
from warpopt.analysis.effects import is_pure, is_removable, may_cross_lanes
from warpopt.analysis.extents import Extent
from warpopt.analysis.graphs import reachable_from
from warpopt.analysis.loops import Loop
from warpopt.analysis.manager import Analyses
from warpopt.analysis.origins import object_space
from warpopt.ir import (
    Alloca,
    Argument,
    Block,
    Call,
    Function,
    Instruction,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    Store,
    Value,
    Variable,
)
from warpopt.targets import Space

_HINTS = ("llvm.assume", "llvm.experimental.noalias.scope.decl")
_APART = (Space.SHARED, Space.LOCAL)  # No other space has their bytes.


class Place(NamedTuple):
    """Some bytes. Those of one `origin` can be told apart by their extents."""

    origin: tuple[Value, frozenset[tuple[Value, int]]]  # A base, and each index with its scale.
    extent: Extent

    @property
    def base(self) -> Value:
        return self.origin[0]


class Access(NamedTuple):
    at: Instruction
    pointer: Value
    place: Place
    align: int
    is_write: bool


def accesses_of(at: Instruction) -> list[Access] | None:
    """What an instruction reads and writes, or None if it may do more, such as synchronize."""
    layout = at.function.module.layout

    def access(pointer: Value, size: int, align: int, is_write: bool) -> Access:
        base, start, scales = decompose(pointer, layout)
        place = Place((base, frozenset(scales.items())), Extent(start, start + size))
        return Access(at, pointer, place, align, is_write)

    if isinstance(at, Load | Store) and at.is_simple:
        size = layout.store_size(at.accessed_type)
        return [access(at.pointer, size, at.align, isinstance(at, Store))]
    if (copy := MemoryIntrinsic.of(at)) and copy.size and not copy.is_volatile:
        sides = (copy.DESTINATION, copy.SOURCE)[: 1 + copy.is_copy]
        return [
            access(at.operands[side], copy.size, copy.alignment(side), side == copy.DESTINATION)
            for side in sides
        ]
    if isinstance(at, Call):
        only_computes = is_pure(at) and is_removable(at) and not may_cross_lanes(at)
        return [] if only_computes or at.intrinsic in _HINTS else None
    return [] if is_removable(at) or at.opcode in ("br", "switch") else None


class Memory:
    """The accesses of one function."""

    def __init__(self, function: Function, analyses: Analyses) -> None:
        self._function, self._analyses = function, analyses
        self._accesses: dict[Instruction, list[Access] | None] = {}

    def accesses(self, at: Instruction) -> list[Access] | None:
        if at not in self._accesses:
            self._accesses[at] = accesses_of(at)
        return self._accesses[at]

    def in_loop(self, loop: Loop) -> list[Access] | None:
        """None unless the loop does nothing but compute, read and write."""
        found = []
        for at in loop.instructions():
            if (accesses := self.accesses(at)) is None:
                return None
            found += accesses
        return found

    def may_overlap(self, first: Access, second: Access) -> bool:
        """Their addresses must be computed from the same values of any index that they share."""
        if first.place.origin == second.place.origin:
            return first.place.extent.overlaps(second.place.extent)
        layout = self._function.module.layout
        return (
            may_share_object(first.pointer, second.pointer, layout)
            and types_may_alias(first.at, second.at)
            and not _is_restricted(first.place.base, second.place.base)
            and not self._are_in_different_spaces(first, second)
        )

    def _are_in_different_spaces(self, first: Access, second: Access) -> bool:
        for one, other in ((first, second), (second, first)):
            base = one.place.base
            if isinstance(base, Alloca | Variable) and (space := object_space(base)) in _APART:
                found = self._analyses.spaces.of(other.pointer, self._function)
                if found is not None and found != space:
                    return True
        return False

    def earlier_write(self, place: Place, loop: Loop) -> Access | None:
        """A write of all its bytes that precedes the loop, with no synchronization in between."""
        tree = dominators(self._function)
        for block in self._blocks_before(loop):
            if block is loop.header or not tree.block_dominates(block, loop.header):
                continue
            for access in self._last_accesses(block):
                is_here = access.place.origin == place.origin
                if access.is_write and is_here and access.place.extent.covers(place.extent):
                    return access if self._is_quiet_between(block, loop) else None
        return None

    def _blocks_before(self, loop: Loop) -> list[Block]:
        """Nearest first, and as far back as the first synchronization on each path."""
        return reachable_from(
            loop.entering_blocks, lambda block: block.predecessors if self._is_quiet(block) else ()
        )

    def _is_quiet_between(self, start: Block, loop: Loop) -> bool:
        between = reachable_from(
            loop.entering_blocks, lambda block: () if block is start else block.predecessors
        )
        return all(block is start or self._is_quiet(block) for block in between)

    def _is_quiet(self, block: Block) -> bool:
        return all(self.accesses(at) is not None for at in block)

    def _last_accesses(self, block: Block) -> Iterator[Access]:
        """Backwards, to the block's last synchronization."""
        for at in reversed(list(block)):
            if (accesses := self.accesses(at)) is None:
                return
            yield from accesses

    def last_access(self, access: Access, block: Block) -> Access | None:
        """The one that tells what another's bytes hold at a block's end, if no path merges."""
        seen = set()
        while block not in seen:
            seen.add(block)
            for earlier in self._last_accesses(block):
                if earlier.place == access.place:
                    return earlier
                if earlier.is_write and self.may_overlap(earlier, access):
                    return earlier if earlier.place.origin == access.place.origin else None
            if not self._is_quiet(block) or len(set(block.predecessors)) != 1:
                break
            block = block.predecessors[0]
        return None


def _is_restricted(first: Value, second: Value) -> bool:
    """Whether one base is `noalias`, and the other cannot be based on it."""
    if first is second or not all(isinstance(b, Argument | Variable) for b in (first, second)):
        return False
    return any(isinstance(b, Argument) and "noalias" in b.attributes for b in (first, second))


def written_cells(loop: Loop, accesses: list[Access]) -> list[list[Access]]:
    """For each cell, the loads and stores of just its bytes."""
    cells: dict[Place, list[Access]] = {}
    for access in accesses:
        base, scales = access.place.origin
        is_fixed = loop.is_invariant(base) and all(loop.is_invariant(index) for index, _ in scales)
        if is_fixed and isinstance(access.at, MemoryInstruction):
            cells.setdefault(access.place, []).append(access)
    return [cell for cell in cells.values() if any(access.is_write for access in cell)]
