"""Read a by-value parameter itself instead of a copy of it on the stack.

Before:  %tmp = alloca %Functor
         call void @llvm.memcpy(ptr %tmp, ptr %functor, i64 136, i1 false)
         %at = getelementptr float, ptr %tmp, i64 %i
After:   %at = getelementptr float, ptr %functor, i64 %i

A *copy* is a memcpy or memmove from a parameter that nothing writes, or a store of a value that
was loaded from one. A read of the slot can go to the parameter when all the writes that it may
see are copies from the same place. Bytes that nothing wrote are undefined, so any value will do
for them. The slot's address must not be observed, and the read must stay within the parameter.
So the copy may fill just part of the slot, if the read's index is proved to stay in that part.

Forwarding the source of a memcpy turns that memcpy into a copy too, which undoes chains.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from warpopt.analysis.addresses import decompose
from warpopt.analysis.aliasing import ALIAS_FACTS
from warpopt.analysis.extents import Extent
from warpopt.analysis.pointer_uses import SPACE_FACT, Access, PointerAnalysis, PointerUses
from warpopt.analysis.reaching_writes import reaching_writes
from warpopt.ir import (
    PTR,
    Alloca,
    Builder,
    Call,
    Function,
    GetElementPtr,
    Load,
    MemoryIntrinsic,
    Module,
    Value,
    erase_unused_addresses,
    poison,
)
from warpopt.ir.search import instructions_of
from warpopt.passes.base import Context, Later, ModulePass
from warpopt.passes.byval.comparisons import compare_offsets
from warpopt.passes.byval.parameters import (
    Obstacle,
    can_lend,
    escape_obstacle,
    lending_obstacle,
    readable_parameters,
)
from warpopt.passes.byval.rebase import Origin, Rebaser
from warpopt.passes.byval.sources import Sources, copied_from
from warpopt.remarks import RemarkId, describe
from warpopt.targets import Space
from warpopt.wording import named

_USE_A_REFERENCE = "Take it by const reference instead of copying it."


@dataclass(frozen=True)
class ForwardParamCopies(ModulePass):
    """Read a by-value parameter itself instead of an unwritten copy of it on the stack."""

    name = "forward-param-copies"

    def run(self, module: Module, context: Context) -> None:
        analysis = context.analyses.pointer_uses
        for function in module.definitions:
            if readable_parameters(function, context.target) and not function.is_frozen:
                forward_copies_in(function, analysis, context)


def fixed_slots(function: Function) -> list[Alloca]:
    slots = instructions_of(function, "alloca")
    return [i for i in slots if isinstance(i, Alloca) and i.size and i.block is function.entry]


def forward_copies_in(function: Function, analysis: PointerAnalysis, context: Context) -> None:
    if slots := fixed_slots(function):
        forward_copies(slots, Sources(function, analysis, context), analysis, context)


def forward_copies(
    slots: list[Alloca], sources: Sources, analysis: PointerAnalysis, context: Context
) -> None:
    """Forward these slots, and those that they exchange copies with."""
    pending = dict.fromkeys(reversed(slots))
    kept: dict[Alloca, _Slot] = {}
    while pending:
        alloca, _ = pending.popitem()
        kept[alloca] = slot = _Slot(alloca, analysis.uses_of(alloca), sources, context)
        for other in slot.forward():
            if isinstance(other, Alloca) and other.parent is slot.function.entry:
                pending[other] = None
    for alloca, slot in kept.items():
        if alloca.parent:
            slot.explain()


class _Slot:
    """One stack object, and what can be done about the copies in it."""

    def __init__(
        self, alloca: Alloca, uses: PointerUses, sources: Sources, context: Context
    ) -> None:
        self.alloca, self.uses, self.sources, self.context = alloca, uses, sources, context
        self.function = alloca.function
        self.whole = Extent(0, alloca.size or 0)
        self.copies = {w: origin for w in uses.writes if (origin := sources.origin(w))}
        self.rebasers = {o: Rebaser(alloca, uses, o) for o in self.copies.values()}
        self.obstacle: Obstacle | None = None

    def forward(self) -> list[Value]:
        """Forward what is worth it. Returns the objects that it exchanged copies with."""
        if not self.copies:
            self.obstacle = self._source_obstacle()
            return []
        self.obstacle = escape_obstacle(self.uses) or self._mixing_obstacle()
        if self.obstacle:
            return []
        seen = reaching_writes(self.function, self.uses, self.whole.end)
        chosen = self._choose(seen)
        if not chosen:
            return []
        remaining = [read for read in seen if read not in chosen]
        needed = {write for read in remaining for write in seen[read]}
        dead = [copy for copy in self.copies if copy not in needed]
        self._report(chosen, dead)
        partners = self._partners()

        for read, origin in chosen.items():
            self._redirect(read, origin)
        if not remaining:
            self._erase_slot()
        else:
            for copy in dead:
                copy.instruction.erase()
            erase_unused_addresses(self.uses.offsets)
        self.context.request_cleanup(self.function)
        return partners

    def _partners(self) -> list[Value]:
        calls = (MemoryIntrinsic.of(access.instruction) for access in self.uses.accesses)
        ends = (end for c in calls if c and c.is_copy for end in (c.destination, c.source))
        return [decompose(end, self.sources.layout).base for end in ends]

    def _source_obstacle(self) -> Obstacle | None:
        for write in self.uses.writes:
            if (source := copied_from(write)) and isinstance(write.instruction, Call):
                base = decompose(source, self.sources.layout).base
                if base in self.sources.unusable:
                    return self.sources.unusable[base]
        return None

    def _mixing_obstacle(self) -> Obstacle | None:
        if at := self.uses.mixed_at:
            reason = f"{describe(at)} may give its address or another"
            return Obstacle(at, reason, "Choose between the values, not between the addresses.")
        return None

    def _choose(self, seen: dict[Access, list[Access]]) -> dict[Access, Origin]:
        """The reads to forward: all that can be, if that frees a copy, and else the cheap ones."""
        possible: dict[Access, Origin] = {}
        pinned: set[Access] = set()
        for read, writes in seen.items():
            copies = [write for write in writes if write in self.copies]
            if obstacle := copies and self._read_obstacle(read, writes, self.copies[copies[0]]):
                self.obstacle = self.obstacle or obstacle
                pinned.update(copies)
            elif copies:
                possible[read] = self.copies[copies[0]]
        return {
            read: origin
            for read, origin in possible.items()
            if pinned.isdisjoint(seen[read]) or self._is_cheap(read, origin)
        }

    def _is_cheap(self, read: Access, origin: Origin) -> bool:
        """A load at a fixed place in a parameter is an operand in the machine code."""
        is_fixed = isinstance(read.instruction, Load) and read.extent and origin.copy is None
        return bool(is_fixed) and origin.alignment >= min(read.align, self.alloca.align)

    def _read_obstacle(self, read: Access, writes: list[Access], origin: Origin) -> Obstacle | None:
        at = read.instruction
        for write in writes:
            if write not in self.copies:
                reason = f"it is written by {describe(write.instruction)}"
                return Obstacle(write.instruction, reason, "Keep what changes in other variables.")
        if any(self.copies[write] != origin for write in writes):
            reason = f"{describe(at)} may see bytes from several places"
        elif not read.is_simple:
            reason = f"{describe(at)} is volatile or atomic"
        elif not origin.valid.covers(read.reach.within(self.whole)):
            reason = f"{describe(at)} may read beyond the bytes that were copied"
        elif not self.rebasers[origin].can_rebase(read.pointer, at):
            reason = f"{describe(at)} may see the copy of an earlier round or none"
        elif not read.offset.is_exact and self._may_wrap(read, origin):
            reason = f"{describe(at)} has an address that may wrap around"
        elif read.is_call and (read.pointer.type != PTR or read.assumes_space):
            reason = f"{describe(at)} needs a stack address"
        elif read.is_call and origin.alignment < min(read.align, self.alloca.align):
            reason = f"{describe(at)} may assume more alignment than the parameter has"
        elif read.is_call and self._may_be_inlined():
            reason = f"{describe(at)} may rely on the copy's type, which inlining could change"
        elif (
            not self.function.is_kernel
            and origin.parameter.size > self.whole.end
            and not self._is_cheap(read, origin)
        ):
            reason = f"{describe(at)} would put the whole parameter on the stack in its place"
        elif self._must_lend(read, origin) and not can_lend(self.context.target):
            return lending_obstacle(at)
        else:
            return None
        return Obstacle(at, reason, _USE_A_REFERENCE)

    def _may_be_inlined(self) -> bool:
        is_inlinable = not self.function.is_kernel and "noinline" not in self.function.attributes
        return is_inlinable and Later.INLINING in self.context.later

    def _may_wrap(self, read: Access, origin: Origin) -> bool:
        """Whether an offset may differ between the stack's narrow pointers and wide ones."""
        bits = self.sources.layout.bits
        return bits(self.alloca.type) != bits(origin.base.type) and not (
            self.whole.covers(read.reach) or self._stays_in_bounds
        )

    @cached_property
    def _stays_in_bounds(self) -> bool:
        return all("inbounds" in p.flags for p in self.uses.offsets if isinstance(p, GetElementPtr))

    def _must_lend(self, read: Access, origin: Origin) -> bool:
        is_merged = bool(self.uses.merges) and not read.offset.is_exact
        has_address = origin.parameter.is_constant or not self.function.is_kernel
        return not has_address and (read.is_call or is_merged)

    def _redirect(self, read: Access, origin: Origin) -> None:
        if self._must_lend(read, origin):
            origin.parameter.lend()
        user = read.instruction
        known = read.offset.alignment(origin.alignment)
        align = max(known, min(read.align, self.alloca.align, origin.alignment))
        pointer = self.rebasers[origin].rebase(read.pointer)
        if read.is_call:
            pointer = Builder.before(user).to_space(pointer, Space.GENERIC, f"{pointer.name}.flat")
        user.set_operand(read.position, pointer)
        if read.assumes_space:
            user.set_metadata(SPACE_FACT, None)
        if not self.function.is_kernel:  # Inlining may make the parameter the caller's own object.
            user.metadata = {k: node for k, node in user.metadata.items() if k not in ALIAS_FACTS}
        if isinstance(user, Load):
            user.align = align
        elif intrinsic := MemoryIntrinsic.of(user):
            attributes = intrinsic.call.argument_attributes[read.position]
            intrinsic.call.set_argument_attributes(read.position, attributes.plus(f"align {align}"))
            intrinsic.redeclare("memcpy" if intrinsic.kind == "memmove" else "")

    def _erase_slot(self) -> None:
        """Nothing reads the slot any more."""
        if all(write.is_simple for write in self.uses.writes):
            writes = (write.instruction for write in self.uses.writes)
            for instruction in dict.fromkeys((*writes, *self.uses.markers)):
                instruction.erase()
        compare_offsets(self.uses)
        if not self.alloca.uses:
            self.alloca.replace_with(poison(self.alloca.type))

    def _report(self, chosen: dict[Access, Origin], dead: list[Access]) -> None:
        for parameter in dict.fromkeys(origin.parameter for origin in chosen.values()):
            reads = [read for read, origin in chosen.items() if origin.parameter == parameter]
            gone = [copy for copy in dead if self.copies[copy].parameter == parameter]
            message = f"Reads {parameter} in place of its copy in {named(self.alloca)}"
            message += ", which is no longer made." if gone else f" for {len(reads)} of the loads."
            at = (gone or reads)[0].instruction
            self.context.remarks.passed(RemarkId.COPY_FORWARDED, at, message)

    def explain(self) -> None:
        """Say why the slot still holds a copy, unless the lowering that made it has said so."""
        is_block_copy = not self.copies or any(
            isinstance(copy.instruction, Call)
            and (2 * copy.span.size > self.whole.end or copy.span.size == origin.parameter.size)
            for copy, origin in self.copies.items()
        )
        is_current = self.obstacle and self.obstacle.at.parent
        is_news = is_block_copy and not self.context.remarks.is_explained(self.alloca)
        if self.obstacle and is_current and is_news:
            message = (
                f"A copy of a by-value parameter stays on the stack in {named(self.alloca)} "
                f"({self.whole.end} bytes), because {self.obstacle.reason}."
            )
            self.context.remarks.missed(
                RemarkId.COPY_KEPT, self.obstacle.at, message, self.obstacle.fix, self.alloca
            )
