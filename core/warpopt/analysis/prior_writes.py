"""Which writes can have run before an instruction, on some path from the function's entry.

No write kills another, so this is reachability in the graph of blocks, found once for all loads.
"""

from __future__ import annotations

from collections.abc import Sequence

from warpopt.analysis.dominators import dominators
from warpopt.ir import Block, Function, Instruction


def prior_writes(function: Function, writes: Sequence[Instruction]) -> dict[Instruction, int]:
    """A set for each reachable instruction, in which bit n stands for `writes[n]`."""
    bits = {write: 1 << n for n, write in enumerate(writes)}
    blocks = dominators(function).order
    at_exit = {block: sum(bits.get(instruction, 0) for instruction in block) for block in blocks}
    has_changed = True
    while has_changed:
        has_changed = False
        for block in blocks:
            found = at_exit[block] | _at_entry(block, at_exit)
            has_changed |= found != at_exit[block]
            at_exit[block] = found

    before = {}
    for block in blocks:
        found = _at_entry(block, at_exit)
        for instruction in block:
            before[instruction] = found
            if instruction in bits:
                found |= bits[instruction]
    return before


def _at_entry(block: Block, at_exit: dict[Block, int]) -> int:
    found = 0
    for predecessor in block.predecessors:
        found |= at_exit.get(predecessor, 0)
    return found
