"""Reach a small stack array at fixed offsets only, so that SROA can put it in registers.

Before:  %v = load i32, ptr (%pair + 4 * %i)
         store i32 %x, ptr (%pair + 4 * %j)
After:   %v = select (%i == 1), (load %pair + 4), (load %pair)
         store (select (%j == 0), %x, (load %pair)), ptr %pair
         store (select (%j == 1), %x, (load %pair + 4)), ptr (%pair + 4)

An access's *places* are the offsets that it can have. None lies outside the object, where the
access would be undefined. No other thread has the address, so a store may write an old value back.
The selects pay only if the object goes, so one access that does not fit leaves all of them alone.
"""

from __future__ import annotations

from dataclasses import dataclass
from types import MappingProxyType

from warpopt.analysis.cold import is_cold, is_rarely_called
from warpopt.analysis.extents import Extent
from warpopt.analysis.pointer_uses import Access, PointerAnalysis, PointerUses
from warpopt.ir import (
    I64,
    Alloca,
    Builder,
    FloatType,
    Integer,
    IntType,
    Literal,
    Load,
    MemoryInstruction,
    Module,
    PointerType,
    Store,
    Type,
    Value,
    common_alignment,
    print_global,
    scalar_type,
    space_of,
)
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.byval.comparisons import Offsets, compare_offsets
from warpopt.passes.byval.parameters import Obstacle
from warpopt.remarks import RemarkId, describe
from warpopt.targets import Nvptx
from warpopt.wording import named

_BY_ELEMENT = "Read and write it one whole element at a time."


@dataclass(frozen=True)
class ScalarizeSmallArrays(ModulePass):
    """Turn run-time indices into small stack arrays into selects, so that registers hold them."""

    name = "scalarize-small-arrays"
    target = Nvptx  # AMDGPU's codegen does this itself.
    spends_registers = True
    bold_options = MappingProxyType({"max-elements": 32, "max-bytes": 256})

    max_elements: int = 8  # That one access can reach.
    max_bytes: int = 128  # That are read, and so need registers.

    def run(self, module: Module, context: Context) -> None:
        analysis = PointerAnalysis(context.target)
        for function in module.definitions:
            if function.is_frozen or " = alloca " not in print_global(function):
                continue  # The text tells, with no need to parse the body.
            for slot in function.entry:
                if isinstance(slot, Alloca) and slot.size and not slot.operands:
                    self._scalarize(slot, analysis.uses_of(slot), context)

    def _scalarize(self, slot: Alloca, uses: PointerUses, context: Context) -> None:
        indexed = [access for access in uses.accesses if not access.extent]
        needs_memory = any(access.is_call or not access.is_simple for access in uses.accesses)
        if not indexed or needs_memory or uses.escape or uses.mixed_at or uses.returns:
            return  # `explain-stack` will say why it stays.
        whole = Extent(0, slot.size or 0)
        obstacle = self._index_obstacle(indexed, whole) or self._object_obstacle(uses, whole)
        if obstacle := obstacle or _cold_obstacle(uses):
            message = f"{named(slot)} cannot go into registers, because {obstacle.reason}."
            context.remarks.analysis(RemarkId.ARRAY_KEPT, obstacle.at, message, obstacle.fix)
            return
        message = f"Selects replace the run-time indices into {named(slot)} ({whole.end} bytes)."
        context.remarks.passed(RemarkId.ARRAY_SCALARIZED, indexed[0].instruction, message)
        _rewrite(slot, uses, {access: _places(access, whole) for access in indexed})
        context.request_cleanup(slot.function)

    def _index_obstacle(self, indexed: list[Access], whole: Extent) -> Obstacle | None:
        first = indexed[0]
        for access in indexed:
            at, size = access.instruction, access.span.size
            if not (isinstance(at, Load | Store) and is_plain(at.accessed_type)):
                return Obstacle(at, f"{describe(at)} moves no plain value", _BY_ELEMENT)
            if size != first.span.size or access.offset.join(first.offset).stride % size:
                return Obstacle(at, f"{describe(at)} may lie across two elements", _BY_ELEMENT)
            if not (count := len(_places(access, whole))):
                return Obstacle(at, f"{describe(at)} lies outside it", "Keep the index in bounds.")
            if count > self.max_elements:
                reason = f"{describe(at)} can reach {count} elements"
                fix = "Bound the index, as in `a[i & 3]`, or raise `max-elements`."
                return Obstacle(at, f"{reason}, and the limit is {self.max_elements}", fix)
        return None

    def _object_obstacle(self, uses: PointerUses, whole: Extent) -> Obstacle | None:
        """What would keep SROA from freeing the object, or make that wrong or costly."""
        parts = {access: _parts(access, whole) for access in uses.accesses}
        values = [a for a in uses.accesses if isinstance(a.instruction, MemoryInstruction)]
        live = _union([part for read in uses.reads for part in parts[read]])
        if (size := sum(part.size for part in live)) > self.max_bytes:
            reason = f"{size} of its bytes are read, and the limit is {self.max_bytes}"
            fix = "Make the indexed array a variable of its own, or raise `max-bytes`."
            return Obstacle(uses.reads[0].instruction, reason, fix)

        typed = _union([part for access in values for part in parts[access]])
        writers = {write.instruction for write in uses.writes}
        for copy in (read for read in uses.reads if not isinstance(read.instruction, Load)):
            at = copy.instruction
            if at in writers or not any(part.covers(copy.reach) for part in typed):
                return Obstacle(at, f"{describe(at)} needs it in memory", _BY_ELEMENT)

        # An old value is written back whole, so poison in one half would spread to the other.
        rewritten = {part for write in uses.writes if not write.extent for part in parts[write]}
        for write in uses.writes:
            at, extent = write.instruction, write.extent
            if extent and any(extent.overlaps(p) and not extent.covers(p) for p in rewritten):
                return Obstacle(at, f"{describe(at)} writes part of an element", _BY_ELEMENT)
        return None


def _cold_obstacle(uses: PointerUses) -> Obstacle | None:
    """The whole kernel would pay in registers for what only a slow path gains."""
    accesses = [access.instruction for access in uses.accesses]
    if is_rarely_called(accesses[0].function) or all(is_cold(at.block) for at in accesses):
        reason = "the code that uses it hardly ever runs"
        return Obstacle(accesses[0], reason, "None is needed: the usual path does not touch it.")
    return None


def is_plain(type_: Type) -> bool:
    """Whether it is a number, a pointer or a vector of them, with no padding."""
    scalar = scalar_type(type_)
    is_number = isinstance(scalar, IntType | FloatType) and scalar.bits % 8 == 0
    return is_number or isinstance(scalar, PointerType)


def _places(access: Access, whole: Extent) -> range:
    (constant, stride), reach = access.offset, access.reach.within(whole)
    first = reach.start + (constant - reach.start) % stride
    return range(first, reach.end - access.span.size + 1, stride)


def _parts(access: Access, whole: Extent) -> list[Extent]:
    if access.extent:
        return [access.extent]
    return [access.span.shifted(place) for place in _places(access, whole)]


def _union(parts: list[Extent]) -> list[Extent]:
    joined: list[Extent] = []
    for part in sorted(parts):
        joined.append(joined.pop().join(part) if joined and part.start <= joined[-1].end else part)
    return joined


def _rewrite(slot: Alloca, uses: PointerUses, places: dict[Access, range]) -> None:
    offsets = Offsets(uses)
    _forget_at_lifetime_starts(slot, uses, places)
    for access in uses.accesses:
        if access in places:
            _select(slot, access, offsets.of(access.pointer), places[access])
        elif uses.merges:  # SROA may not see through a phi, even if the offset is always the same.
            builder = Builder.before(access.instruction)
            pointer = builder.offset(
                slot, access.offset.constant, f"{slot.name}.at", inbounds=False
            )
            pointer = builder.to_space(pointer, space_of(access.pointer))
            access.instruction.set_operand(access.position, pointer)
    compare_offsets(uses, offsets)  # This also erases the old addresses.


def _forget_at_lifetime_starts(
    slot: Alloca, uses: PointerUses, places: dict[Access, range]
) -> None:
    """SROA ignores lifetimes, so it would carry the old values that selects read around a loop."""
    types = {
        place: access.instruction.accessed_type
        for access in places
        if isinstance(access.instruction, MemoryInstruction)
        for place in places[access]
    }
    for marker in uses.markers:
        if marker.intrinsic.startswith("llvm.lifetime.start"):
            builder = Builder.after(marker)
            for place, type_ in types.items():
                pointer = builder.offset(slot, place, f"{slot.name}.{place}.at")
                builder.store(Literal(type_, "undef"), pointer, common_alignment(slot.align, place))


def _select(slot: Alloca, access: Access, offset: Value, places: range) -> None:
    at, builder = access.instruction, Builder.before(access.instruction)
    assert isinstance(at, Load | Store)
    chosen: Value | None = None
    for place in places:
        name, align = f"{slot.name}.{place}", common_alignment(slot.align, place)
        pointer = builder.offset(slot, place, f"{name}.at")
        old = builder.load(at.accessed_type, pointer, align, name)
        if isinstance(at, Load) and chosen is None:
            chosen = old
            continue
        is_hit = builder.icmp("eq", offset, Integer(I64, place), f"{name}.is_hit")
        if isinstance(at, Store):
            builder.store(builder.select(is_hit, at.value, old, f"{name}.new"), pointer, align)
        elif chosen:
            chosen = builder.select(is_hit, old, chosen, f"{at.name}.chosen")
    if chosen:
        at.replace_uses(chosen)
    at.erase()
