"""Keeps the analyses of a whole module until the module is edited.

Nothing is invalidated by hand: each edit advances `Module.revision`. What a pass holds describes
the module as it was when the pass asked, and asking after an edit starts afresh. So ask once,
decide, and then edit: to ask between edits costs a whole analysis each time.

Analyses of one function, such as `dominators` and `loops`, are kept by `Function.cached`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar, cast

from warpopt.analysis.call_graph import CallGraph
from warpopt.analysis.pointer_uses import PointerAnalysis
from warpopt.analysis.spaces import Spaces
from warpopt.ir import Module
from warpopt.targets import Target

T = TypeVar("T")


class Analyses:
    def __init__(self, current_module: Callable[[], Module], target: Target) -> None:
        """`current_module` gives a new module after each step of LLVM's that changes the code."""
        self._current_module = current_module
        self._target = target
        self._valid_for: tuple[Module, int] | None = None
        self._results: dict[object, object] = {}

    def get(self, analysis: Callable[[Module, Target], T]) -> T:
        """The result of any class or function that takes a module and a target. It is shared."""
        module = self._current_module()
        if self._valid_for != (module, module.revision):
            self._valid_for, self._results = (module, module.revision), {}
        if analysis not in self._results:
            self._results[analysis] = analysis(module, self._target)
        return cast("T", self._results[analysis])

    @property
    def spaces(self) -> Spaces:
        """Address spaces, and for each kernel its points-to sets and its clobbers."""
        return self.get(Spaces)

    @property
    def pointer_uses(self) -> PointerAnalysis:
        return self.get(_pointer_uses)

    @property
    def call_graph(self) -> CallGraph:
        return self.get(_call_graph)


def _pointer_uses(module: Module, target: Target) -> PointerAnalysis:
    return PointerAnalysis(target)


def _call_graph(module: Module, target: Target) -> CallGraph:
    return CallGraph(module, target.is_relocatable)
