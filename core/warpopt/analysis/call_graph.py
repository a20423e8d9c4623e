"""Which definitions may call which, for the whole module at once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property

from warpopt.analysis.calls import using_instructions
from warpopt.analysis.graphs import reachable_from, strongly_connected
from warpopt.ir import Alloca, Call, Function, InlineAsm, Module


class CallGraph:
    """To take a function's address counts as calling it, since a runtime may then do so."""

    def __init__(self, module: Module) -> None:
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
        """
        causes = (f for f in self._callees if f in self.recursive or _has_unknown_depth(f))
        return frozenset(_closure(_closure(causes, self._callers), self._callees))


def _closure(
    starts: Iterable[Function], edges: Mapping[Function, list[Function]]
) -> list[Function]:
    return reachable_from(starts, edges.__getitem__)


def _has_unknown_depth(function: Function) -> bool:
    for instruction in function.instructions():
        if isinstance(instruction, Call):
            if not isinstance(instruction.callee, Function | InlineAsm):
                return True
        elif isinstance(instruction, Alloca) and (
            instruction.size is None or instruction.block is not function.entry
        ):
            return True
    return False
