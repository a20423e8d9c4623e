"""Whether a load of global memory may see anything but what was there at the launch.

A load is clobbered by an aliasing write on any path from the kernel's entry. Barriers, fences,
hints, and atomics on other memory write nothing, but they let in other threads' writes:

- after a barrier or an acquire, every write counts that can reach a barrier or a release, on
  whatever path;
- after an acquire that is wider than the block, anything may have been written. The acquire may
  also be another thread's, which then reaches a barrier or a release.

Other threads' writes with neither between them and a plain load are races, and need no answer.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from warpopt.analysis.aliasing import tags_may_alias
from warpopt.analysis.effects import Sync
from warpopt.analysis.global_writes import GlobalWrites, MemoryDef
from warpopt.analysis.origins import (
    Object,
    Unnamed,
)
from warpopt.analysis.prior_writes import prior_writes
from warpopt.ir import Argument, Function, Instruction, Load, MemoryInstruction

_MAX_BYTES = 64  # Of a write, to tell apart from its neighbours.


class Clobbers:
    def __init__(self, kernel: Function, writes: GlobalWrites) -> None:
        self._points_to = writes.points_to
        self._module = kernel.module
        definitions = {at: each for at in kernel.instructions() if (each := writes.of(at))}
        self._definitions = list(definitions)
        self._prior = prior_writes(kernel, self._definitions)

        # Sets of definitions, with a bit for each.
        self._with_sync: dict[Sync, int] = defaultdict(int)
        self._with_tag: dict[str | None, int] = defaultdict(int)
        self._to_object: dict[Object, int] = defaultdict(int)
        self._to_byte: dict[tuple[Object, int | None], int] = defaultdict(int)
        self._to_unidentified = self._to_exposed = self._to_several = 0
        self._released = 0  # Those that can reach a barrier or a release.
        for number, (instruction, definition) in enumerate(definitions.items()):
            self._index(instruction, definition, 1 << number)
        self._compatible: dict[str | None, int] = {}

    def _index(self, instruction: Instruction, definition: MemoryDef, bit: int) -> None:
        for flag in definition.sync:
            self._with_sync[flag] |= bit
        if Sync.RELEASE in definition.sync and instruction in self._prior:
            self._released |= self._prior[instruction] | bit
        is_plain = isinstance(instruction, MemoryInstruction)
        self._with_tag[instruction.metadata.get("tbaa") if is_plain else None] |= bit
        if len(definition.written) > 1:
            self._to_several |= bit
        for object_, offset in definition.written.items():
            self._to_object[object_] |= bit
            if self._is_unidentified(object_):
                self._to_unidentified |= bit
            if self._points_to.contents.is_exposed(object_):
                self._to_exposed |= bit
            for byte in _bytes(offset, definition.size):
                self._to_byte[object_, byte] |= bit

    def _is_unidentified(self, object_: Object) -> bool:
        """Whether it may be any of the exposed objects."""
        is_named = not isinstance(object_, Unnamed | Argument)
        return not is_named and self._points_to.contents.is_exposed(object_)

    def _aliasing(self, load: Load, by_bytes: bool) -> int:
        found = 0
        size = self._module.layout.store_size(load.type) if by_bytes else None
        for object_, offset in self._points_to.origins(load.pointer).items():
            own, bytes_ = self._to_object[object_], _bytes(offset, size)
            others = self._to_unidentified if self._points_to.contents.is_exposed(object_) else 0
            others |= self._to_exposed if self._is_unidentified(object_) else 0
            if bytes_ == [None]:
                found |= own | others
            else:
                found |= others & (~own | self._to_several)
                for byte in (*bytes_, None):
                    found |= self._to_byte.get((object_, byte), 0)
        return found

    def _of_compatible_type(self, load: Load) -> int:
        tag, metadata = load.metadata.get("tbaa"), self._module.metadata
        if tag not in self._compatible:
            self._compatible[tag] = 0
            for other, definitions in self._with_tag.items():
                if tags_may_alias(metadata, tag, other):
                    self._compatible[tag] |= definitions
        return self._compatible[tag]

    def _sets(self, load: Load) -> tuple[int, int, int]:
        """Its own thread's clobbering writes, what others release, and its own wide acquires."""
        prior = self._prior[load]
        aliasing = self._aliasing(load, by_bytes=True) & self._of_compatible_type(load)
        foreign = self._released if prior & self._with_sync[Sync.ACQUIRE] else 0
        wide = self._with_sync[Sync.WIDE]
        return aliasing & prior, (aliasing | wide) & foreign & ~prior, wide & prior

    def clobber(self, load: Load) -> Instruction | None:
        """Something that may change what a load in the kernel itself reads, if it is global."""
        if load not in self._prior or not load.is_simple:
            return load
        own, foreign, acquires = self._sets(load)
        return next(self._members(own or foreign or acquires), None)

    def exposing_acquires(self, loads: Iterable[Load]) -> list[Instruction]:
        """The barriers and acquires that may show these loads writes from off their paths."""
        found = 0
        for load in loads:
            if load not in self._prior:
                continue
            _, foreign, acquires = self._sets(load)
            prior = self._prior[load]
            found |= prior & self._with_sync[Sync.ACQUIRE] if foreign else acquires
        return list(self._members(found))

    def writer(self, load: Load) -> Instruction | None:
        """Something by which a load's object may change at any time in the launch.

        The load may be in a callee. Types prove nothing here: GPU code often puns them.
        """
        return next(self._members(self._with_sync[Sync.SIGNAL] | self._aliasing(load, False)), None)

    def _members(self, bits: int) -> Iterator[Instruction]:
        while bits:
            lowest = bits & -bits
            yield self._definitions[lowest.bit_length() - 1]
            bits ^= lowest


def _bytes(offset: int | None, size: int | None) -> list[int | None]:
    if offset is None or size is None or size > _MAX_BYTES:
        return [None]
    return list(range(offset, offset + size))
