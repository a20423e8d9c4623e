"""A function's natural loops, their nesting, and their induction variables.

The terms are LLVM's. A cycle with several entries is no natural loop: `is_in_cycle` sees it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from warpopt.analysis.dominators import dominators
from warpopt.analysis.graphs import reachable_from
from warpopt.ir import Block, Compare, Function, Instruction, Integer, IntType, Phi, Value

_SWAPPED = {"lt": "gt", "gt": "lt", "le": "ge", "ge": "le", "eq": "eq", "ne": "ne"}
_INVERSE = {"lt": "ge", "ge": "lt", "gt": "le", "le": "gt", "eq": "ne", "ne": "eq"}


class InductionVariable(NamedTuple):
    """`phi = start` on entry, and `next = phi + step` on the back edge."""

    phi: Phi
    start: Value
    step: Value  # The loop never changes it.
    next: Instruction


@dataclass(eq=False)
class Loop:
    header: Block
    blocks: dict[Block, None]  # In reverse postorder, with those of inner loops.
    parent: Loop | None = None
    children: list[Loop] = field(default_factory=list)

    def __contains__(self, block: Block) -> bool:
        return block in self.blocks

    @property
    def depth(self) -> int:
        """1 for an outermost loop."""
        return len(list(self.and_outer()))

    def and_outer(self) -> Iterator[Loop]:
        loop: Loop | None = self
        while loop:
            yield loop
            loop = loop.parent

    @property
    def latches(self) -> list[Block]:
        return [block for block in dict.fromkeys(self.header.predecessors) if block in self]

    @property
    def entering_blocks(self) -> list[Block]:
        return [block for block in dict.fromkeys(self.header.predecessors) if block not in self]

    @property
    def exit_edges(self) -> list[tuple[Block, Block]]:
        return [
            (start, end) for start in self.blocks for end in start.successors if end not in self
        ]

    def instructions(self) -> list[Instruction]:
        return [instruction for block in self.blocks for instruction in block]

    def is_invariant(self, value: Value) -> bool:
        """Whether it is defined outside the loop."""
        return not isinstance(value, Instruction) or value.block not in self

    def induction_variables(self) -> list[InductionVariable]:
        return [found for phi in self.header.phis if (found := self._induction_variable(phi))]

    def _induction_variable(self, phi: Phi) -> InductionVariable | None:
        starts = {value for value, block in phi.incoming if block not in self}
        nexts = {value for value, block in phi.incoming if block in self}
        if len(starts) != 1 or len(nexts) != 1 or not isinstance(phi.type, IntType):
            return None
        next_ = nexts.pop()
        if not isinstance(next_, Instruction) or next_.opcode != "add" or phi not in next_.operands:
            return None
        step = next_.operands[1 - next_.operands.index(phi)]
        return (
            InductionVariable(phi, starts.pop(), step, next_) if self.is_invariant(step) else None
        )

    def max_trip_count(self) -> int | None:
        """How often the header can run at most, if a counter with constant bounds says so."""
        tree = dominators(self.header.function)
        counts = (
            _trip_count(variable, start.terminator, end)
            for start, end in self.exit_edges
            if all(tree.block_dominates(start, latch) for latch in self.latches)
            for variable in self.induction_variables()
        )
        return min(filter(None, counts), default=None)


def _trip_count(variable: InductionVariable, branch: Instruction, exit_: Block) -> int | None:
    test, start, step = branch.operands[0], variable.start, variable.step
    if branch.opcode != "br" or not isinstance(test, Compare) or test.opcode != "icmp":
        return None
    (counter, bound), relation = test.operands, test.predicate[-2:]
    if isinstance(counter, Integer):
        counter, bound, relation = bound, counter, _SWAPPED[relation]
    if branch.operands[1] is exit_:
        relation = _INVERSE[relation]  # It is now the condition for going on.
    if not (
        isinstance(start, Integer) and isinstance(step, Integer) and isinstance(bound, Integer)
    ):
        return None
    if counter not in (variable.phi, variable.next) or not step.value:
        return None
    first = start.value + (step.value if counter is variable.next else 0)
    direction = 1 if step.value > 0 else -1
    distance, stride = (bound.value - first) * direction, abs(step.value)
    if relation == "ne":
        return distance // stride + 1 if distance >= 0 and distance % stride == 0 else None
    if relation[0] != ("l" if direction > 0 else "g"):
        return None
    passes = max(-(-(distance + (relation[1] == "e")) // stride), 0)
    # Every value that is tested must read the same, signed or not, and none may have wrapped.
    assert isinstance(bound.type, IntType)
    limit = 1 << bound.type.bits - 1
    lowest = 0 if test.predicate[0] == "u" else -limit
    tested = (first, first + passes * step.value, bound.value)
    return passes + 1 if all(lowest <= value < limit for value in tested) else None


class LoopInfo:
    def __init__(self, function: Function) -> None:
        tree = dominators(function)
        self.loops: list[Loop] = []  # Each before those inside it.
        self._innermost: dict[Block, Loop] = {}
        for header in tree.order:
            latches = [
                block for block in header.predecessors if tree.block_dominates(header, block)
            ]
            if not latches:
                continue
            body = filter(tree.is_reachable, _leading_to(latches, header))
            loop = Loop(header, dict.fromkeys(sorted(body, key=tree.number)))
            if parent := self._innermost.get(header):
                loop.parent = parent
                parent.children.append(loop)
            self.loops.append(loop)
            self._innermost |= dict.fromkeys(loop.blocks, loop)

    def loop_of(self, block: Block) -> Loop | None:
        """The innermost one that holds it."""
        return self._innermost.get(block)

    def depth(self, block: Block) -> int:
        return loop.depth if (loop := self.loop_of(block)) else 0


def _leading_to(latches: list[Block], header: Block) -> list[Block]:
    return reachable_from(latches, lambda block: () if block is header else block.predecessors)


def loop_info(function: Function) -> LoopInfo:
    """The function's loops, found anew only after its control flow was edited."""
    return function.cached(LoopInfo, function.control_flow_revision)
