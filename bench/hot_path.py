"""The SASS instructions that a thread executes for one iteration of its source.

Markers are operations that an iteration must execute however it is compiled, such as its
multiplications. They tell how many iterations a path holds, whatever was unrolled. The hot path is
the one with the fewest instructions for each iteration: once around a loop or, for a kernel
without loops, from the entry to an exit. So remainder loops, early exits and slow paths drop out,
and of several versions of the code the best one counts. A predicated instruction counts, and so
does the shortest way through a subroutine that is called. Two branches on one predicate agree.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Iterator, Mapping
from graphlib import TopologicalSorter
from itertools import product
from typing import NamedTuple

from bench.sass import Code
from bench.tools import BenchError

MARKERS = {
    "atomic": r"(ATOMG?|REDG?)\b",
    "barrier": r"BAR\.SYNC\b",
    "compare": r"[FD]SETP\b",
    "load": r"LDG?\b",
    "multiply": r"[FD](FMA|MUL)\b",
    "power": r"MUFU\.EX2\b",
    "reciprocal": r"MUFU\.RCP",
    "root": r"MUFU\.RSQ",  # A correctly rounded square root starts with it.
    "store": r"STG?\b",
}

_LINE = re.compile(r"^(\S+):$|^\s*/\*[0-9a-f]+\*/\s+(?!NOP\b)(\S.*?)\s*;", re.MULTILINE)
_PARTS = re.compile(r"(?P<guard>@\S+\s+)?(?P<opcode>[\w.]+)(?P<operands>.*)")
_TARGET = re.compile(r"`\((\S+)\)")

Path = tuple[int, ...]  # Positions of instructions.
Counts = tuple[int, ...]  # Of each marker.


class _State(NamedTuple):
    """What matters of a path, beside its length."""

    counts: Counts
    predicates: frozenset[tuple[str, bool]] = frozenset()  # Known from the branches on it.


class HotPath(NamedTuple):
    instructions: list[str]
    iterations: int

    @property
    def per_iteration(self) -> float:
        return len(self.instructions) / self.iterations


def find(code: Code, markers: Mapping[str, int], has_loop: bool) -> HotPath:
    """`markers` says how often one iteration executes each, by its name in `MARKERS`."""
    graph = _Graph(code, [re.compile(MARKERS[name]) for name in markers])
    each = tuple(markers.values())
    if has_loop:
        paths = [(path, _iterations(counts, each)) for counts, path in graph.cycles()]
    else:  # A compiler may repeat a marker, as when it divides once for `//` and once for `%`.
        ways = graph.ways_out(0, "EXIT")
        paths = [(path, 1) for counts, path in ways if all(map(operator.ge, counts, each))]
    candidates = [
        HotPath([graph.lines[at] for at in path], iterations)
        for path, iterations in paths
        if iterations
    ]
    if not candidates:
        raise BenchError(f"No path holds a whole number of iterations, each with {dict(markers)}.")
    return min(candidates, key=lambda candidate: candidate.per_iteration)


def _iterations(counts: Counts, each: Counts) -> int:
    """0 unless all markers agree on a whole number."""
    iterations = counts[0] // each[0]
    return iterations if counts == tuple(iterations * count for count in each) else 0


class _Graph:
    """The control flow of a function, with one node for each instruction."""

    def __init__(self, code: Code, markers: list[re.Pattern[str]]) -> None:
        self.lines: list[str] = []
        self._labels: dict[str, int] = {}
        for label, line in _LINE.findall(code.text):
            if label:
                self._labels[label] = len(self.lines)
            else:
                self.lines.append(line)
        self._parts = [_PARTS.findall(line)[0] for line in self.lines]
        self._markers = markers

    def cycles(self) -> Iterator[tuple[Counts, Path]]:
        """The shortest ways around each loop, for each count of markers."""
        forward, back_edges = self._edges(0)
        for latch, header in back_edges:
            for state, path in self._shortest_paths(header, forward).get(latch, {}).items():
                yield state.counts, path

    def ways_out(self, entry: int, opcode: str) -> Iterator[tuple[Counts, Path]]:
        """The shortest ways to each EXIT or RET, for each count of markers."""
        forward, _ = self._edges(entry)
        for end, paths in self._shortest_paths(entry, forward).items():
            if self._is(end, opcode):
                yield from ((state.counts, path) for state, path in paths.items())

    def _shortest_paths(
        self, start: int, forward: Mapping[int, list[int]]
    ) -> dict[int, dict[_State, Path]]:
        """To each instruction, and including it."""
        first = self._after(_State((0,) * len(self._markers)), start)
        paths = {start: {first: (start, *self._subroutine(start))}}
        for at in reversed(list(TopologicalSorter(forward).static_order())):
            for successor, (state, path) in product(forward[at], paths.get(at, {}).items()):
                if not (arriving := self._along(state, at, successor)):
                    continue
                leaving = self._after(arriving, successor)
                longer = (*path, successor, *self._subroutine(successor))
                known = paths.setdefault(successor, {})
                known[leaving] = min(known.get(leaving, longer), longer, key=len)
        return paths

    def _along(self, state: _State, at: int, successor: int) -> _State | None:
        """None if an earlier branch rules this edge out."""
        guard, _, operands = self._parts[at]
        if not guard or not self._is(at, "BRA|EXIT") or "," in operands:
            return state
        is_taken, is_negated = successor != at + 1, "!" in guard
        name, value = guard.strip("@! "), is_taken != is_negated
        if (name, not value) in state.predicates:
            return None
        return _State(state.counts, state.predicates | {(name, value)})

    def _after(self, state: _State, at: int) -> _State:
        """A predicate among the operands may be written. PR is all of them."""
        operands = self._parts[at][2]
        opcodes = [self._parts[each][1] for each in (at, *self._subroutine(at))]
        pairs = zip(state.counts, self._markers, strict=True)
        counts = tuple(count + len(list(filter(marker.match, opcodes))) for count, marker in pairs)
        if "PR" in operands or self._is(at, "CALL"):
            return _State(counts)
        return _State(counts, frozenset(p for p in state.predicates if p[0] not in operands))

    def _edges(self, entry: int) -> tuple[dict[int, list[int]], list[tuple[int, int]]]:
        """The forward edges and the back edges of a depth-first search."""
        forward: dict[int, list[int]] = {entry: []}
        back = []
        open_ = {entry: iter(self._successors(entry))}  # The search's stack.
        while open_:
            at = next(reversed(open_))
            successor = next(open_[at], None)
            if successor is None:
                del open_[at]
            elif successor in open_:
                back.append((at, successor))
            else:
                forward[at].append(successor)
                if successor not in forward:
                    forward[successor] = []
                    open_[successor] = iter(self._successors(successor))
        return forward, back

    def _successors(self, at: int) -> list[int]:
        guard, _, operands = self._parts[at]
        if self._is(at, "BRX|JMP|JMX"):
            raise BenchError(f"The hot path cannot be followed through `{self.lines[at]}`.")
        if self._is(at, "BRA"):
            is_conditional = guard or "," in operands
            return [self._target(at), at + 1] if is_conditional else [self._target(at)]
        return [] if self._is(at, "EXIT|RET|BPT") and not guard else [at + 1]

    def _subroutine(self, at: int) -> Path:
        if not self._is(at, "CALL"):
            return ()
        return min((path for _, path in self.ways_out(self._target(at), "RET")), key=len)

    def _target(self, at: int) -> int:
        return self._labels[_TARGET.findall(self.lines[at])[0]]

    def _is(self, at: int, opcodes: str) -> bool:
        return bool(re.match(rf"({opcodes})\b", self._parts[at][1]))
