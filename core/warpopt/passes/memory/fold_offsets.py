"""Reach the neighbours of an address through it, so that their distances become immediates.

Before:  %p = getelementptr float, ptr %u, i64 (zext nneg (%x + %y))
         %q = getelementptr float, ptr %u, i64 (zext nneg (%x + (%y - 200)))
After:   %q = getelementptr i8, ptr %p, i64 -800

The *anchor* `%p` is the address of an access that has always run before. So it is not poison, and
what its arithmetic promises is true. Only the access's own operand is replaced: at another use,
the neighbour's arithmetic may have wrapped.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from warpopt.analysis.addresses import step
from warpopt.analysis.distances import Distances, Place
from warpopt.analysis.dominators import dominators
from warpopt.analysis.loops import loop_info
from warpopt.ir import (
    Binary,
    Builder,
    Cast,
    DataLayout,
    Function,
    GetElementPtr,
    MemoryInstruction,
    Module,
    Value,
)
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx

_REACH = 1 << 23  # An instruction holds a signed offset of 24 bits.
_MAX_ANCHORS = 8  # The latest of a family that are tried.


class _Anchor(NamedTuple):
    access: MemoryInstruction
    offset: int


class _Neighbour(NamedTuple):
    access: MemoryInstruction
    anchor: MemoryInstruction
    distance: int


@dataclass(frozen=True)
class FoldAddressOffsets(ModulePass):
    """Give accesses at constant distances from each other one address, and immediate offsets."""

    name = "fold-address-offsets"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, " getelementptr "):
                continue
            neighbours = list(_neighbours(function))
            for access, anchor, distance in neighbours:
                old = access.pointer
                new = Builder.before(access).offset(
                    anchor.pointer, distance, "near", inbounds=False
                )
                access.set_operand(access.POINTER, new)
                _erase_if_unused(old)
            if neighbours:
                message = f"Found {counted(len(neighbours), 'address offset')} to be constant."
                context.remarks.passed(RemarkId.OFFSETS_FOLDED, function, message)


def _neighbours(function: Function) -> Iterator[_Neighbour]:
    layout = function.module.layout
    distances = Distances(layout)
    anchors: dict[Hashable, list[_Anchor]] = {}
    for access in _accesses(function):
        places = list(distances.places(access.pointer))
        found = next(_from_anchors(access, places, anchors), None)
        if found is None:
            for family, offset in places:
                anchors.setdefault(family, []).append(_Anchor(access, offset))
        elif _variable_part(access.pointer, layout) is not _variable_part(
            found.anchor.pointer, layout
        ):
            yield found


def _accesses(function: Function) -> Iterator[MemoryInstruction]:
    """Each after those that dominate it."""
    layout = function.module.layout
    for block in dominators(function).order:
        for access in block:
            if isinstance(access, MemoryInstruction) and layout.store_size(access.accessed_type):
                yield access


def _from_anchors(
    access: MemoryInstruction, places: list[Place], anchors: dict[Hashable, list[_Anchor]]
) -> Iterator[_Neighbour]:
    for family, offset in places:
        for anchor in anchors.get(family, [])[-_MAX_ANCHORS:]:
            distance = offset - anchor.offset
            if abs(distance) < _REACH and _can_serve(anchor.access, access):
                yield _Neighbour(access, anchor.access, distance)


def _can_serve(anchor: MemoryInstruction, access: MemoryInstruction) -> bool:
    """An address that is used after its loop would cost the loop a register."""
    loop = loop_info(anchor.function).loop_of(anchor.block)
    is_in_scope = loop is None or access.block in loop
    return is_in_scope and dominators(anchor.function).dominates(anchor, access)


def _variable_part(pointer: Value, layout: DataLayout) -> Value:
    while (link := step(pointer, layout)) and not link.scales:
        pointer = link.base
    return pointer


def _erase_if_unused(address: Value) -> None:
    """With the arithmetic that only it needed."""
    pending = [address]
    while pending:
        value = pending.pop()
        if isinstance(value, GetElementPtr | Binary | Cast) and value.parent and not value.is_used:
            pending += value.operands
            value.erase()
