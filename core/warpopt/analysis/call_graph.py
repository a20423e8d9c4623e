"""Which definitions may call which, for the whole module at once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property

from warpopt.analysis.calls import using_instructions
from warpopt.analysis.graphs import reachable_from, strongly_connected
from warpopt.analysis.other_units import calls_another_unit, is_handed_out, is_offered
from warpopt.ir import Alloca, Call, Function, InlineAsm, Instruction, Module


class CallGraph:
    """To take a function's address counts as calling it, since a runtime may then do so."""

    def __init__(self, module: Module, is_relocatable: bool) -> None:
        self._is_relocatable = is_relocatable
        self._callers = {
            function: list(dict.fromkeys(user.function for user in using_instructions(function)))
            for function in module.definitions
        }
        self._callees: dict[Function, list[Function]] = {each: [] for each in self._callers}
        for callee, callers in self._callers.items():
            for caller in callers:
                self._callees[caller].append(callee)

    @cached_property
    def recursive(self) -> frozenset[Function]:
        return frozenset(
            function
            for component in strongly_connected(self._callees, self._callees.__getitem__)
            for function in component
            if len(component) > 1 or function in self._callees[function]
        )

    @cached_property
    def on_default_stack(self) -> frozenset[Function]:
        """The functions that may run in a kernel whose stack has no bound that a linker can find.

        Such a kernel gets the driver's default of 1 KiB, however large the frames in it are.
        A call through a pointer may run a function whose address some other kernel took.
        """
        causes = (f for f in self._callees if f in self.recursive or _has_unknown_depth(f))
        starts = _closure(causes, self._callers)
        if any(_is_indirect(at) for function in starts for at in function.instructions()):
            starts += filter(is_handed_out, self._callees)
        return frozenset(_closure(starts, self._callees))

    @cached_property
    def beside_other_units(self) -> frozenset[Function]:
        """The functions that may run in one kernel with another unit's code."""
        if not self._is_relocatable:
            return frozenset()
        callers = _closure(filter(_may_leave_the_unit, self._callees), self._callers)
        return frozenset(_closure([*callers, *filter(is_offered, self._callees)], self._callees))


def _closure(
    starts: Iterable[Function], edges: Mapping[Function, list[Function]]
) -> list[Function]:
    return reachable_from(starts, edges.__getitem__)


def _may_leave_the_unit(function: Function) -> bool:
    return any(_is_indirect(at) or calls_another_unit(at) for at in function.instructions())


def _has_unknown_depth(function: Function) -> bool:
    return any(
        _is_indirect(at)
        or (isinstance(at, Alloca) and (at.size is None or at.block is not function.entry))
        for at in function.instructions()
    )


def _is_indirect(at: Instruction) -> bool:
    return isinstance(at, Call) and not isinstance(at.callee, Function | InlineAsm)
