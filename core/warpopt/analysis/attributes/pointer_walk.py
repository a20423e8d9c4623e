"""Follows a pointer forward to all its uses. One that is not understood counts as an escape."""

from __future__ import annotations

from typing import Any

from warpopt.analysis.addresses import step
from warpopt.analysis.attributes import pointer_info, potential_copies
from warpopt.analysis.attributes.places import ANYWHERE, Place, Span, rest_from
from warpopt.analysis.callees import Trait, has_trait
from warpopt.analysis.callees.openmp import OmpTrait, has_omp_trait
from warpopt.analysis.calls import known_calls
from warpopt.analysis.effects import exact_callee
from warpopt.analysis.openmp import ParallelRegion
from warpopt.analysis.pointer_uses import promised_summary
from warpopt.analysis.runtime import is_free
from warpopt.analysis.solver import Attribute
from warpopt.ir import (
    Call,
    Compare,
    Instruction,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    PointerType,
    Store,
    User,
    Value,
    is_lifetime_marker,
)

_MAX_POINTERS = 20_000


class Walk:
    def __init__(self, asker: Attribute[Any, Any], root: Value, enters_calls: bool) -> None:
        """Without `enters_calls`, what the module's functions are given goes into `passed`."""
        self.passed: list[tuple[Call, int]] = []
        self.stores: list[Store] = []  # Of the address itself.
        self.is_observed = False  # Whether it is compared, or returned.
        self._asker = asker
        self._layout = asker.solver.layout
        self._enters_calls = enters_calls
        self._places = {root: Place()}
        self._pending = [root]
        self._accesses: dict[tuple[Instruction, int, bool], Span] = {}
        self._frees: dict[Call, None] = {}
        self._holders: dict[Value, None] = {}
        self._escape: User | None = None

    def run(self) -> pointer_info.Info:
        while self._pending:
            if len(self._places) > _MAX_POINTERS:
                return pointer_info.PointerInfo.worst
            pointer = self._pending.pop()
            for user, position in pointer.uses:
                if not self._use(user, position, self._places[pointer]):
                    self._escape = self._escape or user
        accesses = (
            pointer_info.ObjectAccess(instruction, position, span, is_write)
            for (instruction, position, is_write), span in self._accesses.items()
        )
        found = tuple(self._frees), tuple(self._holders), tuple(self._places)
        return pointer_info.Info(tuple(accesses), *found, self._escape)

    def _flow(self, pointer: Value, place: Place) -> None:
        old = self._places.get(pointer)
        self._places[pointer] = place if old is None else old.join(place)
        if self._places[pointer] != old:
            self._pending.append(pointer)

    def _access(self, at: Instruction, position: int, span: Span, *are_writes: bool) -> None:
        self._accesses |= {(at, position, is_write): span for is_write in are_writes}

    def _use(self, user: User, position: int, place: Place) -> bool:
        if link := step(user, self._layout):
            self._flow(user, place.plus(Place.of_step(user, link)))
        elif isinstance(user, MemoryInstruction):
            return self._use_in_access(user, position, place)
        elif isinstance(user, Call):
            return self._use_in_call(user, position, place)
        elif isinstance(user, Compare):
            self.is_observed = True
        elif not isinstance(user, Instruction):
            return False
        elif user.opcode in ("phi", "select") and isinstance(user.type, PointerType):
            self._flow(user, place)
        elif user.opcode == "ret" and (calls := known_calls(user.function)) is not None:
            self.is_observed = True
            for call in calls if self._enters_calls or self.stores else ():
                self._flow(call, place)
        else:
            return False
        return True

    def _use_in_access(self, access: MemoryInstruction, position: int, place: Place) -> bool:
        if position == access.POINTER:
            span = Span(place, self._layout.store_size(access.accessed_type))
            kinds = {Load: [False], Store: [True]}.get(type(access), [False, True])
            self._access(access, position, span, *kinds)
            return "volatile" not in access.flags
        if not isinstance(access, Store) or not (
            copies := potential_copies.copies_of(self._asker, access)
        ):
            return False
        self.stores.append(access)
        self._holders |= dict.fromkeys(copies.holders)
        for copy in copies.values:
            self._flow(copy, place)
        return True

    def _use_in_call(self, call: Call, position: int, place: Place) -> bool:
        if is_lifetime_marker(call):
            return True
        if position >= len(call.arguments):
            return call.intrinsic == "llvm.assume"
        if copy := MemoryIntrinsic.of(call):
            self._access(call, position, rest_from(place, copy.size), position == copy.DESTINATION)
            return not copy.is_volatile
        if copied := call.argument_attributes[position].get("byval"):
            size = self._layout.size(call.function.module.parse_type(copied))
            self._access(call, position, Span(place, size), False)
        elif (callee := exact_callee(call)) and position < len(callee.arguments):
            if callee.arguments[position].byval_type or "naked" in callee.attributes:
                return False
            if self._enters_calls:
                self._flow(callee.arguments[position], place)
            self.passed.append((call, position))
        elif is_free(call):
            self._frees[call] = None
        else:
            return self._use_in_declared(call, position, place)
        return True

    def _use_in_declared(self, call: Call, position: int, place: Place) -> bool:
        if (
            ParallelRegion.of(call)
            and position == ParallelRegion.SLOTS
            and self._asker.solver.follows_regions
        ):
            self._access(call, position, rest_from(place, None), False)
        elif has_omp_trait(call, OmpTrait.SETS_BOUNDS):
            is_wide = call.arguments[-1].type.text == "i64" and position > 3
            self._access(call, position, Span(place, 8 if is_wide else 4), False, True)
        elif has_trait(call, Trait.PRINTS):
            self._access(call, position, Span(ANYWHERE, 1), False)
        else:
            summary = promised_summary(call, position, self._asker.solver.target)
            self._access(call, position, Span(ANYWHERE, 1), False)
            if summary.writes:
                self._access(call, position, Span(ANYWHERE, 1), True)
            return summary.escapes is None
        return True
