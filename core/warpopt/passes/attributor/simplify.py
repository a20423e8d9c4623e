"""Replace values by their constants, and remove what can never run or is of no use."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from warpopt.analysis.attributes.constants import replacement
from warpopt.analysis.attributes.potential_values import PotentialValues
from warpopt.analysis.attributes.reachability import IsReachable, IsTaken
from warpopt.analysis.attributes.usefulness import IsUseful
from warpopt.analysis.solver import Solver
from warpopt.ir import (
    VOID,
    Argument,
    Block,
    Builder,
    Function,
    Instruction,
    Phi,
    Value,
    poison,
)
from warpopt.ir.constants import OpaqueConstant


@dataclass
class Simplification:
    """The edits to one function. All functions' are decided before any is made."""

    function: Function
    constants: dict[Instruction | Argument, Value] = field(default_factory=dict)
    dead_edges: list[tuple[Block, Block]] = field(default_factory=list)
    dead_blocks: list[Block] = field(default_factory=list)
    useless: list[Instruction] = field(default_factory=list)

    def apply(self) -> None:
        for value, constant in self.constants.items():
            value.replace_uses(constant)
        for at in self.useless:
            at.replace_with(poison(at.type))
        ends: dict[Block, list[Block]] = {}
        for start, end in self.dead_edges:
            ends.setdefault(start, []).append(end)
        for start, each in ends.items():
            _cut(start, each)
        for block in self.dead_blocks:
            _empty(block)
        if self.dead_blocks and any(
            isinstance(user, OpaqueConstant) for user in self.function.users
        ):
            return  # A `blockaddress` may name any block.
        for block in self.dead_blocks:
            if not block.uses and block is not self.function.entry:
                block.erase()


def simplifications(solver: Solver) -> list[Simplification]:
    plans: dict[Function, Simplification] = {}

    def plan(function: Function) -> Simplification:
        return plans.setdefault(function, Simplification(function))

    # Settle whole functions, until the answers lead to no other that has dead code.
    settled: set[Function] = set()
    while fresh := [f for f in _with_dead_code(solver) if f not in settled]:
        settled.update(fresh)
        for block in (block for function in fresh for block in function.blocks):
            if not solver.answer(IsReachable, block):
                plan(block.function).dead_blocks.append(block)
            for successor in block.successors:
                solver.answer(IsTaken, (block, successor))
    dead = {block for each in plans.values() for block in each.dead_blocks}
    for (start, end), is_taken in solver.answers(IsTaken).items():
        if not is_taken and start not in dead:
            plan(start.function).dead_edges.append((start, end))
    for value, constants in solver.answers(PotentialValues).items():
        if isinstance(value, Function) or getattr(value, "tail", "") == "musttail":
            continue
        if value.is_used and (constant := replacement(value, constants)):
            plan(value.function).constants[value] = constant
    for at, is_useful in solver.answers(IsUseful).items():
        if not is_useful and at.block not in dead:
            plan(at.function).useless.append(at)
    return list(plans.values())


def _with_dead_code(solver: Solver) -> Iterable[Function]:
    blocks = [block for block, is_live in solver.answers(IsReachable).items() if not is_live]
    blocks += (start for (start, _), is_taken in solver.answers(IsTaken).items() if not is_taken)
    return dict.fromkeys(block.function for block in blocks)


def _forget(start: Block, end: Block) -> None:
    for phi in end.phis:
        if kept := [operand for pair in phi.incoming if pair[1] is not start for operand in pair]:
            phi.set_operands(kept)
        else:
            phi.replace_with(poison(phi.type))


def _cut(start: Block, ends: list[Block]) -> None:
    """Remove edges from a branch or a switch that has another."""
    branch = start.terminator
    for end in ends:
        _forget(start, end)
    kept = [block for block in start.successors if block not in ends]
    if len(kept) > 1:
        nowhere = start.function.add_block("never", after=start)
        Builder.before(branch).at_end(nowhere).insert(Instruction("unreachable", VOID, ()))
        branch.set_operands(
            [nowhere if operand in ends else operand for operand in branch.operands]
        )
        return
    for phi in kept[0].phis:  # A switch may have had several edges to it.
        phi.set_operands(_one_edge(phi, start))
    jump = Builder.before(branch).branch(kept[0])
    jump.set_metadata("llvm.loop", branch.metadata.get("llvm.loop"))
    branch.erase()


def _one_edge(phi: Phi, start: Block) -> list[Value]:
    first = next(n for n, (_, block) in enumerate(phi.incoming) if block is start)
    pairs = (pair for n, pair in enumerate(phi.incoming) if pair[1] is not start or n == first)
    return [operand for pair in pairs for operand in pair]


def _empty(block: Block) -> None:
    for successor in block.successors:
        _forget(block, successor)
    builder = Builder.before(block.terminator).at_end(block)
    for at in block:
        at.replace_with(poison(at.type))
    builder.insert(Instruction("unreachable", VOID, ()))
