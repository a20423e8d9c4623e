"""Reach each local that a phi or select chooses by its own address, so that SROA can free it.

Before:  %total = phi ptr [%low, %left], [%high, %right]
         store float %x, ptr %total
After:   %kind = phi i32 [0, %left], [1, %right]
         store (select (%kind == 0), %x, (load %low)), ptr %low
         store (select (%kind == 1), %x, (load %high)), ptr %high

No other thread has a local's address, so a store may write an old value back. Where selects do not
fit, as for a copy, a run-time index or a choice between a local and other memory, a branch does it.
Only locals that can then leave the stack are touched.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from warpopt.analysis.dominators import dominators
from warpopt.analysis.extents import Extent
from warpopt.analysis.merges import Kinds, has_merges
from warpopt.analysis.pointer_uses import Access, PointerAnalysis, PointerUses
from warpopt.ir import (
    Alloca,
    Builder,
    Function,
    Instruction,
    Literal,
    Load,
    Module,
    Store,
    Type,
    Value,
    common_alignment,
    erase_unused_addresses,
    scalar_type,
    space_of,
)
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.memory.grain import grain
from warpopt.passes.memory.swapped_buffers import find_rotation
from warpopt.passes.scalarize_arrays import is_plain
from warpopt.passes.splitting import Splitter, find_runs
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx

Slots = Mapping[Alloca, PointerUses]
Kind = Alloca | None  # None stands for all other memory.


@dataclass(frozen=True)
class ScalarizeChosenLocals(ModulePass):
    """Put locals in registers that are reached through a phi or select of their addresses."""

    name = "scalarize-chosen-locals"
    spends_registers = True
    bold_options = MappingProxyType({"max-bytes": 512, "max-choices": 32, "max-elements": 32})

    max_bytes: int = 128  # Of the locals that one pointer can reach.
    max_choices: int = 16  # The number of those locals.
    max_elements: int = 8  # Of one that has a run-time index, as in `scalarize-small-arrays`.

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if not function.is_frozen and may_hold(function, " = alloca ") and has_merges(function):
                self._free(function, context)

    def _free(self, function: Function, context: Context) -> None:
        """A further round is for another rotation, or for the other end of a copy."""
        touched: dict[Alloca, None] = {}
        while slots := self._candidates(function, context):
            if not (_swap_contents(function, slots, context) or _Rewriter(slots).run(context)):
                break
            touched |= dict.fromkeys(slots)
            context.request_cleanup(function)
        for slot in touched:
            _bypass_merges(slot, PointerAnalysis(context.target).uses_of(slot))

    def _candidates(self, function: Function, context: Context) -> Slots:
        analysis = PointerAnalysis(context.target)
        slots = {
            slot: uses
            for slot in function.entry
            if isinstance(slot, Alloca) and slot.size and not slot.operands
            if (uses := analysis.uses_of(slot)).mixed_at and self._can_go(slot, uses, context)
        }
        choices, sizes = Counter[Instruction](), Counter[Instruction]()
        for slot, uses in slots.items():
            choices.update(uses.merges.keys())
            sizes.update(dict.fromkeys(uses.merges, slot.size or 0))
        costly = {m for m in sizes if sizes[m] > self.max_bytes or choices[m] > self.max_choices}
        return {slot: uses for slot, uses in slots.items() if costly.isdisjoint(uses.merges)}

    def _can_go(self, slot: Alloca, uses: PointerUses, context: Context) -> bool:
        """Whether the merges are all that keeps it on the stack."""

        def fits(access: Access) -> bool:
            if access.is_call or not access.is_simple:
                return False
            is_short = (slot.size or 0) <= self.max_elements * access.span.size
            is_element = isinstance(access.instruction, Load | Store) and is_short
            return bool(access.extent) or (is_element and isinstance(context.target, Nvptx))

        needs_address = uses.escape or uses.returns or uses.comparisons
        return not needs_address and all(map(fits, uses.accesses))


def _has_fixed_accesses(uses: PointerUses) -> bool:
    return all(access.extent for access in uses.accesses)


def _swap_contents(function: Function, slots: Slots, context: Context) -> bool:
    fixed = {slot: uses for slot, uses in slots.items() if _has_fixed_accesses(uses)}
    if rotation := find_rotation(function, fixed):
        listed = " and ".join(slot.reference for slot in rotation.buffers.values())
        message = f"{listed} swap their values, and not their addresses."
        context.remarks.passed(RemarkId.LOCALS_SCALARIZED, next(iter(rotation.buffers)), message)
        rotation.exchange_contents(fixed)
    return bool(rotation)


def _bypass_merges(slot: Alloca, uses: PointerUses) -> None:
    """SROA does not see through a phi, even if it always gives the same address."""
    if uses.merges and not uses.mixed_at:
        for access in (access for access in uses.accesses if access.extent):
            builder = Builder.before(access.instruction)
            pointer = builder.offset(slot, access.offset.constant, inbounds=False)
            pointer = builder.to_space(pointer, space_of(access.pointer))
            access.instruction.set_operand(access.position, pointer)
        erase_unused_addresses(uses.offsets)


class _Rewriter:
    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self._tree = dominators(next(iter(slots)).function)
        self._kinds = Kinds(next(iter(slots)).function, self._kind_of_leaf)
        self._splitter = Splitter(self._kinds)
        self._positions: dict[Instruction, int] = {}  # Of a mixed pointer, in each access.
        self._places: dict[Instruction, dict[Alloca, int]] = {}  # The offsets that selects can use.
        for slot, uses in slots.items():
            self._note_accesses(slot, uses)

    def _kind_of_leaf(self, leaf: Value) -> Kind:
        return leaf if isinstance(leaf, Alloca) and leaf in self._slots else None

    def _note_accesses(self, slot: Alloca, uses: PointerUses) -> None:
        is_fixed, writes = _has_fixed_accesses(uses), uses.writes
        for access in uses.accesses:
            at = access.instruction
            if self._kinds.is_mixed(access.pointer) and self._tree.is_reachable(at.block):
                self._positions[at] = access.position
                if is_fixed and _suits_select(access, slot, writes):
                    self._places.setdefault(at, {})[slot] = access.offset.constant

    def run(self, context: Context) -> bool:
        """Returns whether there was anything to rewrite."""
        if not self._positions:
            return False
        message = f"Registers can hold {counted(len(self._slots), 'local')} chosen at run time."
        context.remarks.passed(RemarkId.LOCALS_SCALARIZED, next(iter(self._positions)), message)
        pointers = {at: at.operands[position] for at, position in self._positions.items()}
        # The two analyses may disagree, over a bitcast or an address that dead code computes.
        selected = {
            at: places
            for at, places in self._places.items()
            if isinstance(at, Load | Store) and set(places) == set(self._kinds.of(pointers[at]))
        }
        rest = {at: position for at, position in self._positions.items() if at not in selected}
        runs = [run for block in self._tree.order for run in find_runs(block, rest)]

        self._splitter.prepare(pointers.values())
        self._lengthen_lifetimes(selected)
        for at, places in selected.items():
            self._select(at, places)
        for run in runs:
            self._splitter.branch(run)
        self._splitter.finish()
        return True

    def _lengthen_lifetimes(self, selected: Mapping[Load | Store, Mapping[Alloca, int]]) -> None:
        """Selects touch a local even when it is not chosen, and so perhaps outside its lifetime.

        Where that began, `undef` keeps SROA from carrying the old values around a loop.
        """
        types: dict[Alloca, dict[int, Type]] = {}
        for at, places in selected.items():
            for slot, offset in places.items():
                types.setdefault(slot, {})[offset] = at.accessed_type
        for slot, by_offset in types.items():
            for marker in self._slots[slot].markers:
                builder, is_start = Builder.before(marker), ".start" in marker.intrinsic
                for offset, type_ in by_offset.items() if is_start else ():
                    builder.store(Literal(type_, "undef"), *_place(builder, slot, offset))
                marker.erase()

    def _select(self, at: Load | Store, places: Mapping[Alloca, int]) -> None:
        builder, chosen = Builder.before(at), None
        for slot, offset in places.items():
            place = _place(builder, slot, offset)
            old: Value = builder.load(at.accessed_type, *place, f"{slot.name}.old")
            if isinstance(at, Load) and chosen is None:
                chosen = old
                continue
            is_chosen = self._splitter.is_of_kind(builder, at.pointer, slot)
            if isinstance(at, Store):
                builder.store(builder.select(is_chosen, at.value, old, f"{slot.name}.new"), *place)
            elif chosen:
                chosen = builder.select(is_chosen, old, chosen, f"{at.name}.chosen")
        if chosen:
            at.replace_uses(chosen)
        at.erase()


def _place(builder: Builder, slot: Alloca, offset: int) -> tuple[Value, int]:
    """An address in a local, and its alignment."""
    return builder.offset(slot, offset, f"{slot.name}.at"), common_alignment(slot.align, offset)


def _suits_select(access: Access, slot: Alloca, writes: Collection[Access]) -> bool:
    at, extent = access.instruction, access.extent
    if not (extent and isinstance(at, Load | Store) and is_plain(at.accessed_type)):
        return False
    if not Extent(0, slot.size or 0).covers(extent):
        return False
    if isinstance(at, Load):
        return True
    # An old value is written back whole, so poison in one half would spread to the other.
    if any(write.reach.overlaps(extent) and not write.reach.covers(extent) for write in writes):
        return False
    number = at.function.module.layout.store_size(scalar_type(at.accessed_type))
    return number <= grain(access, writes)
