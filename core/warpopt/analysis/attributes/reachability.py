"""Liveness of code: whether a block can run, and whether a function is called."""

from __future__ import annotations

from warpopt.analysis.attributes import potential_values
from warpopt.analysis.calls import known_calls
from warpopt.analysis.solver import Attribute
from warpopt.ir import Block, Integer, Switch


class IsReachable(Attribute[Block, bool]):
    best, worst = False, True

    def update(self) -> bool:
        block = self.position
        if block.function.is_frozen:
            return True
        if block is not block.function.entry:
            return any(self.ask(IsTaken, (start, block)) for start in block.predecessors)
        calls = known_calls(block.function)
        return calls is None or any(self.ask(IsReachable, call.block) for call in calls)


class IsTaken(Attribute[tuple[Block, Block], bool]):
    """Whether control can pass along an edge."""

    best, worst = False, True

    def update(self) -> bool:
        start, end = self.position
        if not self.ask(IsReachable, start):
            return False
        branch = start.terminator
        is_choice = branch.opcode in ("br", "switch") and len(branch.operands) > 1
        if not is_choice or start.function.is_frozen:
            return True
        values = potential_values.values_of(self, branch.operands[0])
        return values is None or any(_may_lead(each.value, start, end) for each in values)


def _may_lead(value: object, start: Block, end: Block) -> bool:
    branch = start.terminator
    if not isinstance(value, Integer):
        return True
    if isinstance(branch, Switch):
        chosen = (block for case, block in branch.cases if case.value == value.value)
        return next(chosen, branch.operands[1]) is end
    return branch.operands[1 if value.value else 2] is end
