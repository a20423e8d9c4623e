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
from typing import NamedTuple

from warpopt.analysis.aliasing import tags_may_alias
from warpopt.analysis.effects import Sync, effects_of, exact_callee
from warpopt.analysis.origins import (
    NOWHERE,
    UNKNOWN,
    Object,
    Origins,
    Unnamed,
    join,
    moved,
    object_space,
)
from warpopt.analysis.points_to import PointsTo, called_from
from warpopt.analysis.prior_writes import prior_writes
from warpopt.ir import Argument, Function, Instruction, Load, MemoryInstruction
from warpopt.targets import Amdgpu, Space, Target

_MAX_BYTES = 64  # Of a write, to tell apart from its neighbours.
_ON_DEVICE = (Space.GLOBAL, Space.CONSTANT, Space.GENERIC)


class _Definition(NamedTuple):
    written: Origins  # In global memory.
    size: int | None
    sync: Sync


class Clobbers:
    def __init__(self, kernel: Function, points_to: PointsTo, target: Target) -> None:
        self._points_to = points_to
        self._target = target
        self._module = kernel.module
        self._summaries: dict[Function, _Definition] = {}
        found = {i: self._definition(i) for i in kernel.instructions()}
        definitions = {i: each for i, each in found.items() if each.written or each.sync}
        self._definitions = list(definitions)
        self._prior = prior_writes(kernel, self._definitions)

        # Sets of definitions, as in a history.
        self._with: dict[Sync, int] = defaultdict(int)
        self._to_object: dict[Object, int] = defaultdict(int)
        self._to_byte: dict[tuple[Object, int | None], int] = defaultdict(int)
        self._with_tag: dict[str | None, int] = defaultdict(int)
        self._to_loose = self._to_exposed = self._to_several = self._published = 0
        for number, (instruction, definition) in enumerate(definitions.items()):
            self._index(instruction, definition, 1 << number)
        self._compatible: dict[str | None, int] = {}

    def _definition(self, instruction: Instruction) -> _Definition:
        if callee := exact_callee(instruction):
            return self._summary(callee)
        effects = effects_of(instruction)
        written = UNKNOWN if effects.writes_anything else NOWHERE
        for write in effects.writes:
            origins = self._points_to.origins(write.pointer)
            written = join(
                written, {o: at for o, at in origins.items() if object_space(o) in _ON_DEVICE}
            )
        size = effects.writes[0].size if len(effects.writes) == 1 else None
        sync = effects.sync
        if Sync.WIDE in sync and self._is_within_block(instruction):
            sync &= ~Sync.WIDE
        return _Definition(written, size, sync)

    def _is_within_block(self, atomic: Instruction) -> bool:
        """On AMDGPU, only the block itself can release to its shared memory."""
        if not isinstance(atomic, MemoryInstruction) or not isinstance(self._target, Amdgpu):
            return False
        return set(map(object_space, self._points_to.origins(atomic.pointer))) == {Space.SHARED}

    def _summary(self, callee: Function) -> _Definition:
        if callee not in self._summaries:
            written, sync = NOWHERE, Sync.NONE
            for function in called_from([callee]):
                for instruction in function.instructions():
                    if not exact_callee(instruction):
                        inner = self._definition(instruction)
                        written, sync = join(written, moved(inner.written, None)), sync | inner.sync
            self._summaries[callee] = _Definition(written, None, sync)
        return self._summaries[callee]

    def _index(self, instruction: Instruction, definition: _Definition, bit: int) -> None:
        for flag in definition.sync:
            self._with[flag] |= bit
        if Sync.RELEASE in definition.sync and instruction in self._prior:
            self._published |= self._prior[instruction] | bit
        is_plain = isinstance(instruction, MemoryInstruction)
        self._with_tag[instruction.metadata.get("tbaa") if is_plain else None] |= bit
        self._to_several |= bit * (len(definition.written) > 1)
        for object_, offset in definition.written.items():
            self._to_object[object_] |= bit
            self._to_loose |= bit * self._is_loose(object_)
            self._to_exposed |= bit * self._points_to.contents.is_exposed(object_)
            for byte in _bytes(offset, definition.size):
                self._to_byte[object_, byte] |= bit

    def _is_loose(self, object_: Object) -> bool:
        """Whether it may be any of the exposed objects."""
        is_named = not isinstance(object_, Unnamed | Argument)
        return not is_named and self._points_to.contents.is_exposed(object_)

    def _aliasing(self, load: Load, by_bytes: bool) -> int:
        found, size = 0, self._module.layout.store_size(load.type) if by_bytes else None
        for object_, offset in self._points_to.origins(load.pointer).items():
            own, bytes_ = self._to_object[object_], _bytes(offset, size)
            others = self._to_loose if self._points_to.contents.is_exposed(object_) else 0
            others |= self._to_exposed if self._is_loose(object_) else 0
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
            sets = (
                s for other, s in self._with_tag.items() if tags_may_alias(metadata, tag, other)
            )
            self._compatible[tag] = sum(sets)  # No definition is in two.
        return self._compatible[tag]

    def _sets(self, load: Load) -> tuple[int, int, int]:
        """Its own thread's clobbering writes, what others publish, and its own wide acquires."""
        history = self._prior[load]
        aliasing = self._aliasing(load, by_bytes=True) & self._of_compatible_type(load)
        foreign = self._published if history & self._with[Sync.ACQUIRE] else 0
        wide = self._with[Sync.WIDE]
        return aliasing & history, (aliasing | wide) & foreign & ~history, wide & history

    def clobber(self, load: Load) -> Instruction | None:
        """Something that may change what a load in the kernel itself reads, if it is global."""
        if load not in self._prior or not load.is_simple:
            return load
        own, foreign, acquires = self._sets(load)
        return next(self._members(own or foreign or acquires), None)

    def inlets(self, loads: Iterable[Load]) -> list[Instruction]:
        """The barriers and acquires that may show these loads writes from off their paths."""
        found = 0
        for load in filter(self._prior.__contains__, loads):
            _, foreign, acquires = self._sets(load)
            history = self._prior[load]
            found |= history & self._with[Sync.ACQUIRE] if foreign else acquires
        return list(self._members(found))

    def writer(self, load: Load) -> Instruction | None:
        """Something by which a load's object may change at any time in the launch.

        The load may be in a callee. Types prove nothing here: GPU code often puns them.
        """
        return next(self._members(self._with[Sync.SIGNAL] | self._aliasing(load, False)), None)

    def _members(self, bits: int) -> Iterator[Instruction]:
        while bits:
            lowest = bits & -bits
            yield self._definitions[lowest.bit_length() - 1]
            bits ^= lowest


def _bytes(offset: int | None, size: int | None) -> list[int | None]:
    if offset is None or size is None or size > _MAX_BYTES:
        return [None]
    return list(range(offset, offset + size))
