"""The parallel regions that a call of a function may start, apart from those nested in them."""

from __future__ import annotations

from typing import NamedTuple

from warpopt.analysis.callees.openmp import OmpTrait
from warpopt.analysis.openmp import ParallelRegion, callees_of, own_traits
from warpopt.analysis.solver import Attribute
from warpopt.ir import Function, Instruction

_MAX_UNKNOWN = 8  # To list. One is enough to decide by.


class ParallelRegions(NamedTuple):
    known: tuple[ParallelRegion, ...] = ()
    unknown: tuple[Instruction, ...] = ()  # Calls that may hold others.
    is_complete: bool = True  # False if the solver gave up.

    @property
    def may_have_others(self) -> bool:
        return bool(self.unknown) or not self.is_complete

    def __bool__(self) -> bool:
        return bool(self.known) or self.may_have_others


class ReachedRegions(Attribute[Function, ParallelRegions]):
    best, worst = ParallelRegions(), ParallelRegions(is_complete=False)

    def update(self) -> ParallelRegions:
        known, unknown = dict.fromkeys(self.state.known), dict.fromkeys(self.state.unknown)
        for at in self.position.instructions():
            if region := ParallelRegion.of(at):
                known[region] = None
            elif OmpTrait.FORKS in own_traits(at):
                unknown[at] = None
            for callee in callees_of(at):
                if not (inner := self.ask(ReachedRegions, callee)).is_complete:
                    return self.worst
                known |= dict.fromkeys(inner.known)
                unknown |= dict.fromkeys(inner.unknown)
        return ParallelRegions(tuple(known), tuple(unknown)[:_MAX_UNKNOWN])
