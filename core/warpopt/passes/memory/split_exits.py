"""Let each branch end the kernel itself, where LLVM merged their last stores.

Before:  join:  %i = phi i64 [%a, %left], [%b, %right]
                store double %v, ptr (%out + 8 * %i)
                ret void
After:   left:  store double %v, ptr (%out + 8 * %a)
                ret void                                   and the same in %right

The merge makes the warp reconverge for one store, and parts the index from its extension and from
the addresses that the branch has computed already. Each thread runs the same instructions in the
same order, and none of them involves another thread.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.graphs import reachable_from
from warpopt.ir import (
    Block,
    Builder,
    Cast,
    GetElementPtr,
    Instruction,
    Module,
    Phi,
    Store,
    Value,
)
from warpopt.ir.search import instructions_of, may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx

_MAX_BRANCHES = 3
_MAX_INSTRUCTIONS = 6  # Of the block that is copied, without its phis.


@dataclass(frozen=True)
class SplitExits(ModulePass):
    """Copy a kernel's last stores into the branches that choose their addresses."""

    name = "nvptx-split-exits"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        for kernel in module.kernels:
            if kernel.is_frozen or not may_hold(kernel, " = phi "):
                continue
            for exit_ in instructions_of(kernel, "ret"):
                if _is_small_join(exit_.block) and _has_chosen_address(exit_.block):
                    message = "Each branch makes its own last store, and ends the kernel."
                    context.remarks.passed(RemarkId.EXIT_SPLIT, exit_, message)
                    _split(exit_.block)


def _work(join: Block) -> list[Instruction]:
    return [each for each in join if not isinstance(each, Phi)]


def _is_small_join(join: Block) -> bool:
    branches, (*work, _) = join.predecessors, _work(join)
    return (
        1 < len(branches) <= _MAX_BRANCHES
        and all(branch.terminator.operands == (join,) for branch in branches)
        and len(work) < _MAX_INSTRUCTIONS
        and all(map(_may_be_copied, work))
        and _is_self_contained(join)
    )


def _is_self_contained(join: Block) -> bool:
    """Unreachable code may use its values, and a constant may hold its address."""
    users = [user for each in join for user in each.users if isinstance(user, Instruction)]
    is_only_entered = all(isinstance(user, Instruction) for user in join.users)
    return is_only_entered and all(u.block is join and not isinstance(u, Phi) for u in users)


def _may_be_copied(instruction: Instruction) -> bool:
    if isinstance(instruction, Store):
        return instruction.is_simple
    is_cheap = instruction.opcode in ("add", "sub", "mul", "shl", "or")
    return isinstance(instruction, GetElementPtr | Cast) or is_cheap


def _has_chosen_address(join: Block) -> bool:
    def inputs(value: Value) -> tuple[Value, ...]:
        return value.operands if isinstance(value, Instruction) and value in work else ()

    work = _work(join)
    addresses = [each.pointer for each in work if isinstance(each, Store)]
    return not set(join.phis).isdisjoint(reachable_from(addresses, inputs))


def _split(join: Block) -> None:
    for branch in list(join.predecessors):
        copies: dict[Value, Value] = {
            phi: value for phi in join.phis for value, block in phi.incoming if block is branch
        }
        jump = branch.terminator
        for instruction in _work(join):
            copies[instruction] = copy = instruction.clone()
            copy.set_operands([copies.get(operand, operand) for operand in copy.operands])
            Builder.before(jump).insert(copy)
        jump.erase()
    for instruction in reversed(list(join)):
        instruction.erase()
    join.erase()
