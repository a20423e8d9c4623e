"""Keep on the stack only those bytes of a parameter's copy that are written.

Before:  %copy = alloca %Plan                       ; 536 bytes, copied from %plan
         store i32 %n, ptr (%copy + 8 + 4 * (%axis & 3))
After:   %copy.written = alloca [16 x i8]           ; bytes 8 to 24, copied from %plan
         store i32 %n, ptr (%copy.written + 4 * (%axis & 3))

The writes that are not copies move out of the slot, which `forward-param-copies` can then remove.
Writes that may touch the same bytes move together, into one *overlay*:

A *piece* holds a fixed range of bytes. It takes every access that is proved to lie within it.
A *patch* holds the value and the offset of one store, which runs at most once, wherever it lands.

A load that may fall inside or outside an overlay reads both places, each at an offset that is
clamped into it, and selects by its own offset. For that it must never lie across an edge.
"""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

from warpopt.analysis.dominators import dominators, is_in_cycle
from warpopt.analysis.extents import Extent
from warpopt.analysis.pointer_uses import Access, PointerAnalysis, PointerUses
from warpopt.analysis.reaching_writes import reaching_writes
from warpopt.ir import PTR, Alloca, Load, MemoryIntrinsic, Module, Store
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.byval.forward_copies import fixed_slots, forward_copies, forward_copies_in
from warpopt.passes.byval.overlays import Overlay, Splitter
from warpopt.passes.byval.parameters import Obstacle, can_lend, readable_parameters
from warpopt.passes.byval.rebase import Origin
from warpopt.passes.byval.sources import Sources
from warpopt.remarks import RemarkId, describe
from warpopt.wording import named

_MAX_CHOICES = 4  # Overlays that one load selects among.
_MASK_THE_INDEX = (
    "Bound each run-time index, as in `a[i & 7]`, or keep what changes in other variables."
)


@dataclass(frozen=True)
class SplitParamCopies(ModulePass):
    """Keep on the stack only those bytes of a kernel parameter's copy that are written."""

    name = "split-param-copies"

    def run(self, module: Module, context: Context) -> None:
        analysis = context.analyses.pointer_uses
        for kernel in module.kernels:
            if not readable_parameters(kernel, context.target) or kernel.is_frozen:
                continue
            if slots := fixed_slots(kernel):
                _split_all(slots, analysis, context)


def _split_all(slots: list[Alloca], analysis: PointerAnalysis, context: Context) -> None:
    kernel = slots[0].function
    sources, revision = Sources(kernel, analysis, context), kernel.revision
    for slot in slots:
        if slot.parent and _split(slot, sources, analysis, context) and slot.parent:
            forward_copies([slot], sources, analysis, context)
    if kernel.revision != revision:  # The new pieces hold copies too.
        forward_copies_in(kernel, analysis, context)


def _split(slot: Alloca, sources: Sources, analysis: PointerAnalysis, context: Context) -> bool:
    uses = analysis.uses_of(slot)
    is_promotable = all(access.extent and not access.is_call for access in uses.accesses)
    if uses.escape or uses.mixed_at or uses.returns or is_promotable:
        return False  # Forwarding has said why; or SROA will do better.
    origins = {write: sources.origin(write) for write in uses.writes}
    sizes = Counter[Origin]()
    for write, origin in origins.items():
        if origin and origin.copy is None and write.extent:
            sizes[origin] += write.extent.size
    if not sizes:
        return False
    [(origin, _)] = sizes.most_common(1)
    copies = [write for write in uses.writes if origins[write] == origin and write.extent]
    plan = _Plan(slot, uses, origin, copies, context)
    if obstacle := plan.obstacle():
        message = (
            f"All {slot.size} bytes of {named(slot)}, a copy from {origin.parameter}, remain, "
            f"because {obstacle.reason}."
        )
        context.remarks.analysis(RemarkId.COPY_NOT_SPLIT, obstacle.at, message, obstacle.fix)
        return False
    message = f"Only {plan.kept} bytes of {named(slot)}, a copy of {origin.parameter}, remain."
    context.remarks.passed(RemarkId.COPY_SPLIT, copies[0].instruction, message)
    Splitter(slot, uses, origin, copies, plan.overlays).rewrite(plan.seen)
    context.request_cleanup(slot.function)
    return True


class _Plan:
    def __init__(
        self,
        slot: Alloca,
        uses: PointerUses,
        origin: Origin,
        copies: list[Access],
        context: Context,
    ) -> None:
        self.slot, self.origin, self.copies, self.context = slot, origin, copies, context
        self.uses = uses
        self.whole = Extent(0, slot.size or 0)
        self.seen = reaching_writes(slot.function, uses, self.whole.end)
        self.overlays: list[Overlay] = []
        own = [write for write in uses.writes if write not in copies and self._reach(write).size]
        for extent, writes in self._groups(own):
            if self._can_patch(writes):
                writes.sort(key=self._time)
                self.overlays += [Overlay([write], None) for write in writes]
            else:
                self.overlays.append(Overlay(writes, extent))
        self.kept = sum(overlay.extent.size for overlay in self.overlays if overlay.extent)

    def _reach(self, access: Access) -> Extent:
        return access.reach.within(self.whole)

    def _groups(self, writes: list[Access]) -> list[tuple[Extent, list[Access]]]:
        """The writes, in groups with no byte in common. A read that cannot select is in one too."""
        own = set(writes)
        reads = [read for read, seen in self.seen.items() if not own.isdisjoint(seen)]
        bound = [*writes, *(read for read in reads if not self._can_divide(read))]
        groups: list[tuple[Extent, list[Access]]] = []
        for access in sorted(bound, key=lambda access: self._reach(access)):
            extent, members = self._reach(access), [access] if access.is_write else []
            if groups and groups[-1][0].overlaps(extent):
                earlier, others = groups.pop()
                extent, members = earlier.join(extent), others + members
            groups.append((extent, members))
        return groups

    def _can_divide(self, read: Access) -> bool:
        """Whether it can take some bytes from one place and some from another."""
        if isinstance(read.instruction, Load):
            return (
                read.is_simple
                and not read.extent
                and _is_on_grid(read, read.span.size, read.offset.constant)
            )
        copy = MemoryIntrinsic.of(read.instruction)
        is_within = copy and copy.destination in self.uses.offsets
        return bool(copy and read.extent and read.is_simple and not is_within)

    def _time(self, access: Access) -> tuple[int, int]:
        at = access.instruction
        return dominators(at.function).number(at.block), at.block.position(at)

    def _can_patch(self, writes: list[Access]) -> bool:
        size, start = writes[0].span.size, writes[0].offset.constant
        reads = [read for read, seen in self.seen.items() if any(w in seen for w in writes)]
        return (
            len(writes) <= _MAX_CHOICES
            and not all(write.extent for write in writes)
            and all(isinstance(a.instruction, Load | Store) and a.is_simple for a in writes + reads)
            and all(a.span.size == size and _is_on_grid(a, size, start) for a in writes + reads)
            and not any(is_in_cycle(write.instruction.block) for write in writes)
            and max(map(self._time, self.copies)) < min(map(self._time, writes))
        )

    def obstacle(self) -> Obstacle | None:
        for access in self.uses.accesses:
            if not access.is_simple:
                at = access.instruction
                return Obstacle(at, f"{describe(at)} is volatile or atomic", "Drop `volatile`.")
        for overlay in self.overlays:
            if overlay.extent and self.kept > self.whole.end * 3 // 4:
                widest = max(
                    (w for o in self.overlays for w in o.writes), key=lambda w: self._reach(w).size
                )
                at = widest.instruction
                return Obstacle(
                    at,
                    f"most of it may be written by {describe(at)}, or read along with that",
                    _MASK_THE_INDEX,
                )
        for read, seen in self.seen.items():
            if reason := self._read_obstacle(read, seen):
                return Obstacle(
                    read.instruction, f"{describe(read.instruction)} {reason}", _MASK_THE_INDEX
                )
        return None

    def _read_obstacle(self, read: Access, seen: list[Access]) -> str | None:
        reach, valid = self._reach(read), self.origin.valid.within(self.whole)
        overlays = [overlay for overlay in self.overlays if overlay.is_seen_in(seen)]
        if read.is_call and read.pointer.type != PTR:
            return "needs a stack address"
        if any(overlay.extent and overlay.extent.covers(reach) for overlay in overlays):
            return None
        if not any(copy in seen for copy in self.copies) and not overlays:
            return "reads what nothing has written"
        if read.is_call or not isinstance(read.instruction, Load):
            is_aligned = min(read.align, self.slot.align) <= self.origin.alignment
            has_address = self.origin.parameter.is_constant or can_lend(self.context.target)
            if read.is_call and (read.assumes_space or not (is_aligned and has_address)):
                return "needs a stack address"
            return (
                None
                if valid.covers(reach) or self._can_divide(read)
                else "may read beyond the bytes that were copied"
            )
        edges = [edge for o in overlays if o.extent for edge in o.extent]
        edges += () if valid.covers(reach) else valid
        size = read.span.size
        inner = [edge for edge in edges if reach.start < edge < reach.end]
        if not all(_is_on_grid(read, size, edge) for edge in inner) or size > valid.size:
            return "may lie across the edge of what is written"
        return "may see too many writes" if len(overlays) > _MAX_CHOICES else None


def _is_on_grid(access: Access, size: int, point: int) -> bool:
    """Whether the access always starts a multiple of `size` away from a point."""
    return size > 0 and math.gcd(access.offset.stride, access.offset.constant - point) % size == 0
