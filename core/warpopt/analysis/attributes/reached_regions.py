"""The parallel regions that a call of a function may start, apart from those nested in them."""

from __future__ import annotations

from typing import NamedTuple

from warpopt.analysis.effects import exact_callee
from warpopt.analysis.openmp import may_hold_region
from warpopt.analysis.runtime import Region
from warpopt.analysis.solver import Attribute
from warpopt.ir import Call, Function, Instruction, Opaque

_MAX_UNKNOWN = 8  # To list. One is enough to decide by.


class Regions(NamedTuple):
    known: tuple[Region, ...] = ()
    unknown: tuple[Instruction, ...] = ()  # Calls that may hold others.
    is_complete: bool = True  # False if the solver gave up.

    @property
    def may_have_others(self) -> bool:
        return bool(self.unknown) or not self.is_complete

    def __bool__(self) -> bool:
        return bool(self.known) or self.may_have_others


class ReachedRegions(Attribute[Function, Regions]):
    best, worst = Regions(), Regions(is_complete=False)

    def update(self) -> Regions:
        known, unknown = dict.fromkeys(self.state.known), dict.fromkeys(self.state.unknown)
        for at in self.position.instructions():
            if region := Region.of(at):
                known[region] = None
            elif callee := exact_callee(at):
                if not (inner := self.ask(ReachedRegions, callee)).is_complete:
                    return self.worst
                known |= dict.fromkeys(inner.known)
                unknown |= dict.fromkeys(inner.unknown)
            elif isinstance(at, Opaque) or (isinstance(at, Call) and may_hold_region(at)):
                unknown[at] = None
        return Regions(tuple(known), tuple(unknown)[:_MAX_UNKNOWN])
