"""Copies the first accesses of a join, with their address arithmetic, into its branches."""

from __future__ import annotations

from collections.abc import Sequence

from warpopt.analysis.dominators import dominators
from warpopt.ir import Block, Builder, Instruction, Phi, Value


def is_forward_join(block: Block, max_branches: int) -> bool:
    """Whether a few branches meet here, and none of them closes a loop."""
    tree, branches = dominators(block.function), block.predecessors
    return 1 < len(branches) == len(set(branches)) <= max_branches and all(
        branch.terminator.opcode == "br" and tree.number(branch) < tree.number(block)
        for branch in branches
    )


def leads_only_to(branch: Block, join: Block) -> bool:
    return branch.terminator.operands == (join,)


def inputs_from(branch: Block, join: Block) -> dict[Value, Value]:
    """What each phi of the join is, for a thread that came through this branch."""
    return {phi: value for phi in join.phis for value, block in phi.incoming if block is branch}


def with_operands(accesses: Sequence[Instruction]) -> list[Instruction]:
    """The accesses and what their block computes for them, in order."""
    needed: set[Value] = set(accesses)
    for instruction in reversed(list(accesses[0].block)):
        if instruction in needed and not isinstance(instruction, Phi):
            needed.update(instruction.operands)
    return [instruction for instruction in accesses[0].block if instruction in needed]


def copy_into(branch: Block, moved: Sequence[Instruction]) -> dict[Value, Value]:
    """Append them to a branch that leads only to their block. Returns each one's value there."""
    copies = inputs_from(branch, moved[0].block)
    for instruction in (each for each in moved if not isinstance(each, Phi)):
        copies[instruction] = copy = instruction.clone()
        copy.set_operands([copies.get(operand, operand) for operand in copy.operands])
        Builder.before(branch.terminator).insert(copy)
    return copies


def erase_unused(moved: Sequence[Instruction]) -> None:
    for instruction in reversed(moved):
        if not instruction.is_used:
            instruction.erase()
