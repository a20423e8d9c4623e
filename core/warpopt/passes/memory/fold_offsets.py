"""Reach the neighbours of an address through it, so that their distances become immediates.

Before:  %p = getelementptr float, ptr %u, i64 (zext nneg (%x + %y))
         %q = getelementptr float, ptr %u, i64 (zext nneg (%x + (%y - 200)))
After:   %q = getelementptr i8, ptr %p, i64 -800

The *anchor* `%p` is the address of an access that has always run before. So it is not poison, and
what its arithmetic promises is true. Only the access's own operand is replaced: at another use,
the neighbour's arithmetic may have wrapped.

Where each access of a family is under its own condition, as at a stencil's border, none can be the
anchor of another. Their common part is then computed above the conditions, in the address's full
width, where it cannot overflow.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import NamedTuple

from warpopt.analysis.addresses import step
from warpopt.analysis.distances import Distances, Family, Place, Reading, Term
from warpopt.analysis.dominators import dominators
from warpopt.analysis.loops import Loop, loop_info
from warpopt.ir import (
    Binary,
    Block,
    Builder,
    Cast,
    DataLayout,
    Function,
    GetElementPtr,
    Integer,
    IntType,
    MemoryInstruction,
    Module,
    Value,
    space_of,
)
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx

_REACH = 1 << 23  # An instruction holds a signed offset of 24 bits.
_MAX_ANCHORS = 8  # The latest of a family that are tried.
_EXTENSIONS = {Reading.SIGNED: "sext", Reading.UNSIGNED: "zext"}
_COMPUTABLE = (Reading.LITERAL, Reading.SIGNED, Reading.UNSIGNED)


class _Anchor(NamedTuple):
    access: MemoryInstruction
    place: Place


class _Neighbour(NamedTuple):
    access: MemoryInstruction
    anchor: MemoryInstruction
    distance: int


class _Group(NamedTuple):
    """Anchors of one family, and the block that is to compute the family's address."""

    anchors: list[_Anchor]
    block: Block


_Anchors = dict[Family, list[_Anchor]]


@dataclass(frozen=True)
class FoldAddressOffsets(ModulePass):
    """Give accesses at constant distances from each other one address, and immediate offsets."""

    name = "fold-address-offsets"
    target = Nvptx
    spends_registers = True

    max_hoisted: int = 6  # Addresses in a function. Each may hold two registers for longer.

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, " getelementptr "):
                continue
            if count := self._fold(function):
                message = f"Found {counted(count, 'address offset')} to be constant."
                context.remarks.passed(RemarkId.OFFSETS_FOLDED, function, message)

    def _fold(self, function: Function) -> int:
        layout = function.module.layout
        neighbours, anchors = _survey(function)
        replaced = []
        for group in list(islice(_groups(anchors, function), self.max_hoisted)):
            common = _compute(group.anchors[0].place, group.block)
            replaced += [_rebase(access, common, place.offset) for access, place in group.anchors]
        for access, anchor, distance in neighbours:
            if _variable_part(access.pointer, layout) is not _variable_part(anchor.pointer, layout):
                replaced.append(_rebase(access, anchor.pointer, distance))
        for address in replaced:
            _erase_if_unused(address)
        return len(replaced)


def _survey(function: Function) -> tuple[list[_Neighbour], _Anchors]:
    """An access that is no neighbour of an anchor becomes one."""
    distances = Distances(function.module.layout)
    neighbours, anchors = list[_Neighbour](), _Anchors()
    for access in _accesses(function):
        places = list(distances.places(access.pointer))
        if found := next(_from_anchors(access, places, anchors), None):
            neighbours.append(found)
            continue
        for place in places:
            anchors.setdefault(place.family, []).append(_Anchor(access, place))
    return neighbours, anchors


def _accesses(function: Function) -> Iterator[MemoryInstruction]:
    """Each after those that dominate it."""
    layout = function.module.layout
    for block in dominators(function).order:
        for access in block:
            if isinstance(access, MemoryInstruction) and layout.store_size(access.accessed_type):
                yield access


def _from_anchors(
    access: MemoryInstruction, places: list[Place], anchors: _Anchors
) -> Iterator[_Neighbour]:
    for place in places:
        for anchor in anchors.get(place.family, [])[-_MAX_ANCHORS:]:
            distance = place.offset - anchor.place.offset
            if abs(distance) < _REACH and _can_serve(anchor.access, access):
                yield _Neighbour(access, anchor.access, distance)


def _can_serve(anchor: MemoryInstruction, access: MemoryInstruction) -> bool:
    """An address that is used after its loop would cost the loop a register."""
    loop = loop_info(anchor.function).loop_of(anchor.block)
    is_in_scope = loop is None or access.block in loop
    return is_in_scope and dominators(anchor.function).dominates(anchor, access)


def _groups(anchors: _Anchors, function: Function) -> Iterator[_Group]:
    """Those that pay, the largest first. No anchor is in two."""
    tree, loops = dominators(function), loop_info(function)
    siblings: dict[tuple[Family, Loop | None], list[_Anchor]] = {}
    for family, members in anchors.items():
        for anchor in members if family.reading in _COMPUTABLE else ():
            if abs(anchor.place.offset) < _REACH:
                siblings.setdefault((family, loops.loop_of(anchor.access.block)), []).append(anchor)
    taken = set[MemoryInstruction]()
    ranked = sorted(siblings.items(), key=lambda item: (-len(item[1]), len(item[0][0].terms)))
    for (family, loop), members in ranked:
        members = [anchor for anchor in members if anchor.access not in taken]
        if len(members) < 2 or not _pays(family, members):
            continue
        blocks = [anchor.access.block for anchor in members]
        block = reduce(tree.common_dominator, blocks)
        is_plain = block.terminator.opcode in ("br", "switch")
        if is_plain and block not in blocks and loops.loop_of(block) is loop:
            taken.update(anchor.access for anchor in members)
            yield _Group(members, block)


def _pays(family: Family, members: list[_Anchor]) -> bool:
    """Each term costs an instruction, and each distinct offset saves at least one."""
    if family.reading is Reading.LITERAL:  # That is what each member computes anyway.
        layout = members[0].access.function.module.layout
        return len({_variable_part(each.access.pointer, layout) for each in members}) > 1
    return len({anchor.place.offset for anchor in members}) >= max(len(family.terms), 2)


def _compute(place: Place, block: Block) -> Value:
    """A family's address at offset zero. It promises nothing, since no access may follow."""
    builder, address = Builder.before(block.terminator), place.family.base
    type_ = builder.module.layout.index_type(space_of(address))
    for term, multiple in place.terms.items():
        assert isinstance(term, Term)
        assert isinstance(term.value.type, IntType)
        is_wide = term.value.type.bits >= type_.bits
        opcode = "trunc" if is_wide else _EXTENSIONS[term.mode]
        bytes_ = builder.cast(opcode, term.value, type_, "index")
        if multiple != 1:
            bytes_ = builder.binary("mul", bytes_, Integer(type_, multiple), "bytes")
        address = builder.offset(address, bytes_, "common", inbounds=False)
    return address


def _rebase(access: MemoryInstruction, base: Value, offset: int) -> Value:
    """Returns the address that was replaced."""
    old = access.pointer
    new = Builder.before(access).offset(base, offset, "near", inbounds=False)
    access.set_operand(access.POINTER, new)
    return old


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
