"""The SASS instructions that a thread executes for one iteration of its source.

Markers are operations that an iteration must execute however it is compiled, such as its
multiplications. They tell how many iterations a path holds, whatever was unrolled. The hot path is
the one with the fewest instructions for each iteration: once around a loop or, for a kernel
without loops, from the entry to an exit. So remainder loops, early exits and slow paths drop out,
and of several versions of the code the best one counts. A predicated instruction counts, and so
does the shortest way through a subroutine that is called.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from graphlib import TopologicalSorter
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
    "root": r"MUFU\.(RSQ|SQRT)",
    "store": r"STG?\b",
}

_LINE = re.compile(r"^(\S+):$|^\s*/\*[0-9a-f]+\*/\s+(?!NOP\b)(\S.*?)\s*;", re.MULTILINE)
_PARTS = re.compile(r"(?P<guard>@\S+\s+)?(?P<opcode>[\w.]+)(?P<operands>.*)")
_TARGET = re.compile(r"`\((\S+)\)")

Path = tuple[int, ...]  # Positions of instructions.
Counts = tuple[int, ...]  # Of each marker.


class HotPath(NamedTuple):
    instructions: list[str]
    iterations: int

    @property
    def per_iteration(self) -> float:
        return len(self.instructions) / self.iterations


def find(code: Code, markers: Mapping[str, int], has_loop: bool) -> HotPath:
    """`markers` says how often one iteration executes each, by its name in `MARKERS`."""
    graph = _Graph(code, [MARKERS[name] for name in markers])
    candidates = [
        HotPath([graph.lines[at] for at in path], iterations)
        for counts, path in (graph.cycles() if has_loop else graph.ways_out(0, "EXIT"))
        if (iterations := _iterations(counts, tuple(markers.values())))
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

    def __init__(self, code: Code, markers: list[str]) -> None:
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
        """The shortest ways around each loop, one for each count of markers."""
        _, back_edges = self._kernel_edges
        for latch, header in back_edges:
            yield from self._shortest_paths(header, self._kernel_edges[0]).get(latch, {}).items()

    def ways_out(self, entry: int, opcode: str) -> Iterator[tuple[Counts, Path]]:
        """The shortest ways to each EXIT or RET, one for each count of markers."""
        for end, paths in self._shortest_paths(entry, self._edges(entry)[0]).items():
            if self._is(end, opcode):
                yield from paths.items()

    def _shortest_paths(
        self, start: int, forward: Mapping[int, list[int]]
    ) -> dict[int, dict[Counts, Path]]:
        arriving: dict[int, dict[Counts, Path]] = {start: {(0,) * len(self._markers): ()}}
        leaving = {}
        for at in reversed(list(TopologicalSorter(forward).static_order())):
            if at not in arriving:
                continue
            executed = (at, *self._subroutine(at))
            leaving[at] = {
                self._counted(counts, at): path + executed for counts, path in arriving[at].items()
            }
            for successor in forward[at]:
                known = arriving.setdefault(successor, {})
                for counts, path in leaving[at].items():
                    known[counts] = min(known.get(counts, path), path, key=len)
        return leaving

    @cached_property
    def _kernel_edges(self) -> tuple[dict[int, list[int]], list[tuple[int, int]]]:
        return self._edges(0)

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

    def _counted(self, counts: Counts, at: int) -> Counts:
        pairs = zip(counts, self._markers, strict=True)
        return tuple(count + bool(re.match(marker, self._parts[at][1])) for count, marker in pairs)

    def _target(self, at: int) -> int:
        return self._labels[_TARGET.findall(self.lines[at])[0]]

    def _is(self, at: int, opcodes: str) -> bool:
        return bool(re.match(rf"({opcodes})\b", self._parts[at][1]))
