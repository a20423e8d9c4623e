"""Finds facts that depend on each other, across calls and through memory, by optimistic iteration.

An *attribute* is one question at one position, such as "which constants can this value be?". It is
made when first asked for, starts at the best answer, and only gets worse. Asking records a
dependence, so a change updates just those that relied on the old answer. When nothing changes any
more, every answer follows from the others, and all hold by induction: recursion needs no special
case. The IR must not be edited while a solver is in use.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import Any, Generic, TypeVar

from warpopt.analysis.call_graph import CallGraph
from warpopt.ir import Module
from warpopt.targets import Target

P = TypeVar("P", bound=Hashable)
S = TypeVar("S")
P2 = TypeVar("P2", bound=Hashable)
S2 = TypeVar("S2")
A = TypeVar("A", bound="Attribute[Any, Any]")

MAX_ITERATIONS = 32
_MAX_NESTING = 120  # Of first updates, which run at once so that most attributes need no second.


class Attribute(ABC, Generic[P, S]):
    best: S
    worst: S  # True of any program.

    def __init__(self, solver: Solver, position: P) -> None:
        self.solver = solver
        self.position = position
        self.state = self.best
        self.iterations = 0
        self.origin: Attribute[Any, Any] | None = None  # The first to ask for it.
        self.dependants: dict[Attribute[Any, Any], None] = {}

    @abstractmethod
    def update(self) -> S:
        """The state that follows from the present answers to `ask`."""

    @property
    def is_undecided(self) -> bool:
        """Whether the state only means "nothing seen yet", which is no answer to end on."""
        return False

    def ask(self, kind: type[Attribute[P2, S2]], position: P2) -> S2:
        other = self.solver.attribute(kind, position)
        if other.state is not other.worst:
            other.dependants[self] = None
        return other.state

    def trail(self) -> Iterator[P]:
        """Its position, and those of the questions of its kind that led straight to it."""
        each: Attribute[Any, Any] | None = self
        while isinstance(each, type(self)):
            yield each.position
            each = each.origin


class Solver:
    """An attribute that is still unsettled after `max_iterations` updates falls to its worst."""

    def __init__(
        self,
        module: Module,
        target: Target,
        max_iterations: int = MAX_ITERATIONS,
        follows_regions: bool = False,
    ) -> None:
        self.module = module
        self.layout = module.layout
        self.target = target
        self.follows_regions = follows_regions  # Whether to look into OpenMP's parallel regions.
        self._max_iterations = max_iterations
        self._attributes: dict[tuple[type, Hashable], Any] = {}
        self._queue: deque[Attribute[Any, Any]] = deque()
        self._queued: set[Attribute[Any, Any]] = set()
        self._new: list[Attribute[Any, Any]] = []
        self._updating: list[Attribute[Any, Any]] = []  # The innermost is last.

    @cached_property
    def call_graph(self) -> CallGraph:
        return CallGraph(self.module, self.target.is_relocatable)

    def answer(self, kind: type[Attribute[P, S]], position: P) -> S:
        return self.solved(kind, position).state

    def solved(self, kind: type[A], position: Hashable) -> A:
        """An attribute in its final state. For passes: attributes use `ask`."""
        attribute = self.attribute(kind, position)
        while self._queue or self._new:
            while self._queue:
                self._queued.remove(first := self._queue.popleft())
                self._update(first)
            new, self._new = self._new, []
            for undecided in [each for each in new if each.is_undecided]:
                self._change(undecided, undecided.worst)
        return attribute

    def answers(self, kind: type[Attribute[P, S]]) -> dict[P, S]:
        """All that have been needed so far. One may rest on another's being acted on."""
        return {
            each.position: each.state for each in self._attributes.values() if type(each) is kind
        }

    def attribute(self, kind: type[A], position: Hashable) -> A:
        attribute: A | None = self._attributes.get((kind, position))
        if attribute is None:
            attribute = self._attributes[kind, position] = kind(self, position)
            self._new.append(attribute)
            attribute.origin = self._updating[-1] if self._updating else None
            if len(self._updating) < _MAX_NESTING:
                self._update(attribute)
            else:
                self._enqueue(attribute)
        return attribute

    def _enqueue(self, attribute: Attribute[Any, Any]) -> None:
        if attribute not in self._queued:
            self._queued.add(attribute)
            self._queue.append(attribute)

    def _update(self, attribute: Attribute[Any, Any]) -> None:
        if attribute.state is not attribute.worst:
            attribute.iterations += 1
            is_spent = attribute.iterations > self._max_iterations
            self._updating.append(attribute)
            self._change(attribute, attribute.worst if is_spent else attribute.update())
            self._updating.pop()

    def _change(self, attribute: Attribute[Any, Any], state: object) -> None:
        if state != attribute.state:
            attribute.state = attribute.worst if state == attribute.worst else state
            dependants, attribute.dependants = attribute.dependants, {}
            for dependant in dependants:
                self._enqueue(dependant)
