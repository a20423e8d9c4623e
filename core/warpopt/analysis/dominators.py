"""Which code must have run before which."""

from __future__ import annotations

from warpopt.analysis.graphs import postorder, strongly_connected
from warpopt.ir import Block, Function, Instruction


def reverse_postorder(function: Function) -> list[Block]:
    """The reachable blocks, each before its successors except along back edges."""
    return postorder([function.entry], lambda block: block.successors)[::-1]


class Dominators:
    """The dominator tree, by iterating over the blocks (Cooper, Harvey and Kennedy)."""

    def __init__(self, function: Function) -> None:
        self.order = reverse_postorder(function)
        self._number = {block: number for number, block in enumerate(self.order)}
        self._parents = self._solve()
        # Give each subtree a run of numbers, so that a query is two comparisons.
        self._sizes = [1] * len(self.order)
        for node in range(len(self.order) - 1, 0, -1):
            self._sizes[self._parents[node]] += self._sizes[node]
        self._starts, free = [0] * len(self.order), [1] * len(self.order)
        for node in range(1, len(self.order)):
            self._starts[node] = free[self._parents[node]]
            free[self._parents[node]] += self._sizes[node]
            free[node] = self._starts[node] + 1

    def _solve(self) -> dict[int, int]:
        predecessors = [
            [self._number[p] for p in block.predecessors if p in self._number]
            for block in self.order
        ]
        parents, changed = {0: 0}, True
        while changed:
            changed = False
            for node in range(1, len(self.order)):
                common, *others = (p for p in predecessors[node] if p in parents)
                for other in others:
                    while common != other:
                        common, other = min(common, other), parents[max(common, other)]
                changed |= parents.get(node) != common
                parents[node] = common
        return parents

    def number(self, block: Block) -> int:
        """Its place in `order`. After a block in no cycle, only later ones can run."""
        return self._number.get(block, len(self.order))

    def parent(self, block: Block) -> Block:
        """The immediate dominator of a reachable block. The entry is its own."""
        return self.order[self._parents[self._number[block]]]

    def is_reachable(self, block: Block) -> bool:
        return block in self._number

    def block_dominates(self, upper: Block, lower: Block) -> bool:
        """Whether every path to `lower` passes `upper`. False if either is unreachable."""
        if upper not in self._number or lower not in self._number:
            return False
        top, start = self._number[upper], self._starts[self._number[lower]]
        return self._starts[top] <= start < self._starts[top] + self._sizes[top]

    def common_dominator(self, one: Block, other: Block) -> Block:
        """The nearest block that dominates two reachable ones."""
        left, right = self._number[one], self._number[other]
        while left != right:
            left, right = min(left, right), self._parents[max(left, right)]
        return self.order[left]

    def dominates(self, first: Instruction, second: Instruction) -> bool:
        """Whether `first` has always run by the time that `second` runs."""
        if not self.block_dominates(first.block, second.block):
            return False
        return first.block is not second.block or first.comes_before(second)


def _blocks_in_cycles(function: Function) -> set[Block]:
    components = strongly_connected([function.entry], lambda block: block.successors)
    cycles = (each for each in components if len(each) > 1 or each[0] in each[0].successors)
    return {block for cycle in cycles for block in cycle}


def is_in_cycle(block: Block) -> bool:
    """Whether one call of its function can run it twice."""
    return block in block.function.cached(_blocks_in_cycles, block.function.control_flow_revision)


def dominators(function: Function) -> Dominators:
    """The function's tree, computed anew only after its control flow was edited."""
    return function.cached(Dominators, function.control_flow_revision)
