"""Which bytes of its object a pointer can point at."""

from __future__ import annotations

from typing import NamedTuple

from warpopt.analysis.addresses import Address, step
from warpopt.analysis.ranges import Range, range_at
from warpopt.ir import Block, DataLayout, Instruction, Phi, Value, space_of

_FAR = 1 << 80
_UNBOUNDED = Range(-_FAR, _FAR)
_MAX_MERGES = 4


class Extent(NamedTuple):
    """The bytes from `start` up to, but not including, `end`."""

    start: int
    end: int

    @property
    def size(self) -> int:
        return self.end - self.start

    def covers(self, other: Extent) -> bool:
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: Extent) -> bool:
        return self.start < other.end and other.start < self.end

    def shifted(self, by: int) -> Extent:
        return Extent(self.start + by, self.end + by)

    def join(self, other: Extent) -> Extent:
        return Extent(min(self.start, other.start), max(self.end, other.end))

    def within(self, other: Extent) -> Extent:
        """The part that lies in the other, which may be empty."""
        start = min(max(self.start, other.start), other.end)
        return Extent(start, max(min(self.end, other.end), start))


EVERYWHERE = Extent(-_FAR, _FAR)


def reach(pointer: Value, root: Value, span: Extent, block: Block) -> Extent:
    """The bytes of `root` that an access in a block can touch, if it touches `span` of the pointer.

    `inbounds` limits an address to the whole object, never to the member array that it indexes.
    """
    offsets = _offsets(pointer, root, block, block.function.module.layout, _MAX_MERGES)
    return Extent(offsets.low + span.start, offsets.high + span.end)


def added_by(pointer: Instruction, link: Address, block: Block) -> Range | None:
    """The bytes that one step adds, as seen from a block. None if it may wrap."""
    added = Range(link.constant, link.constant)
    for index, scale in link.scales.items():
        added = added.plus(range_at(index, block).times(Range(scale, scale)))
    if {"inbounds", "nusw"}.isdisjoint(pointer.flags):
        bits = block.function.module.layout.index_type(space_of(pointer)).bits
        return added if Range.of_width(bits // 2).covers(added) else None
    return added.meet(Range(max(link.constant, 0), _FAR)) if "nuw" in pointer.flags else added


def _offsets(pointer: Value, root: Value, block: Block, layout: DataLayout, merges: int) -> Range:
    total, seen = Range(0, 0), set()
    while pointer is not root and pointer not in seen and (link := step(pointer, layout)):
        assert isinstance(pointer, Instruction)
        seen.add(pointer)
        if (added := added_by(pointer, link, block)) is None:
            return _UNBOUNDED
        total, pointer = total.plus(added), link.base
    if pointer is root:
        return total
    if not merges or not isinstance(pointer, Instruction):
        return _UNBOUNDED
    if isinstance(pointer, Phi):
        inputs = [pair for pair in pointer.incoming if not _advances(pointer, pair[0], layout)]
        if len(inputs) < len(pointer.incoming):
            total = total.plus(Range(0, _FAR))
    else:
        inputs = [(value, pointer.block) for value in pointer.operands[1:]]
    if pointer.opcode not in ("phi", "select") or not 0 < len(inputs) <= _MAX_MERGES:
        return _UNBOUNDED
    ranges = [_offsets(value, root, at, layout, merges - 1) for value, at in inputs]
    return total.plus(Range(min(r.low for r in ranges), max(r.high for r in ranges)))


def _advances(phi: Phi, value: Value, layout: DataLayout) -> bool:
    """Whether a value is the phi, moved forward within its object."""
    link = step(value, layout)
    is_bounded = isinstance(value, Instruction) and "inbounds" in value.flags
    return bool(link and is_bounded and link.base is phi and link.constant > 0 and not link.scales)
