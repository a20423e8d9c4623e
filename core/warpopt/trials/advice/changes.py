"""A change to the source, as data that passes between the compiles of a job."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from warpopt.result import AdviceKind, Location

ALIGNMENT = 16
THREADS = 256  # Of the launch bounds that are tried.


@dataclass(frozen=True)
class Edit:
    """The least part of a change: to one parameter, one loop, one line."""

    kind: AdviceKind
    function: str  # Empty for the whole module.
    key: int = 0  # A parameter's position, a loop's number, a line, or a count of blocks.
    name: str = ""  # What it is called in a sentence.
    location: Location | None = None


Change = tuple[Edit, ...]
"""Edits of one kind, which are made together."""


@dataclass(frozen=True)
class Subject:
    """A kernel, and what is worth trying on it."""

    symbol: str
    functions: frozenset[str]  # All that it may run.
    changes: tuple[Change, ...]
    may_synchronize: bool
    is_cpp: bool  # Otherwise its author states facts by `assume`.

    def feels(self, edits: Iterable[Edit]) -> set[Edit]:
        return {edit for edit in edits if not edit.function or edit.function in self.functions}
