"""Give back to each branch the store that LLVM sank through a phi of base addresses.

Before:  join:  %base = phi ptr [%a, %left], [%b, %right]
                store float %v, ptr (%base + 4 * %i)
After:   left:  store float %v, ptr (%a + 4 * %i)
         right: store float %v, ptr (%b + 4 * %i)

A kernel's argument is an operand that costs nothing, but each branch must move it into two
registers for the phi. The stores are the first thing that the join does, and each branch leads only
there, so they still run under the same conditions and in the same order.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.addresses import decompose
from warpopt.analysis.dominators import dominators
from warpopt.analysis.merges import has_merges
from warpopt.ir import (
    Binary,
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
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx


@dataclass(frozen=True)
class UnsinkStores(ModulePass):
    """Move stores through a phi of kernel arguments back into the branches."""

    name = "nvptx-unsink-stores"
    target = Nvptx

    max_branches: int = 3  # That may meet at the phi.

    def run(self, module: Module, context: Context) -> None:
        for kernel in module.kernels:
            if kernel.is_frozen or not has_merges(kernel):
                continue
            for block in filter(self._is_plain_join, dominators(kernel).order):
                if stores := _sunk_stores(block):
                    message = f"Moved {counted(len(stores), 'store')} back into the branches."
                    context.remarks.passed(RemarkId.STORES_UNSUNK, stores[0], message)
                    _unsink(block, stores)

    def _is_plain_join(self, block: Block) -> bool:
        tree, branches = dominators(block.function), block.predecessors
        return 1 < len(branches) <= self.max_branches and all(
            branch.terminator.operands == (block,) and tree.number(branch) < tree.number(block)
            for branch in branches
        )


def _sunk_stores(join: Block) -> list[Store]:
    """Those that only arithmetic and each other come before."""
    stores = []
    for instruction in join:
        if isinstance(instruction, Store) and _has_chosen_base(instruction):
            stores.append(instruction)
        elif not isinstance(instruction, Phi | GetElementPtr | Cast | Binary):
            break
    return stores


def _has_chosen_base(store: Store) -> bool:
    layout = store.function.module.layout
    base = decompose(store.pointer, layout).base
    if not (store.is_simple and isinstance(base, Phi) and base.block is store.block):
        return False
    inputs = (decompose(value, layout) for value, _ in base.incoming)
    return not any(isinstance(each.base, Instruction) or each.scales for each in inputs)


def _unsink(join: Block, stores: list[Store]) -> None:
    moved = _with_operands(stores)
    for branch in join.predecessors:
        copies: dict[Value, Value] = {
            phi: value for phi in join.phis for value, block in phi.incoming if block is branch
        }
        for instruction in (each for each in moved if not isinstance(each, Phi)):
            copies[instruction] = copy = instruction.clone()
            copy.set_operands([copies.get(operand, operand) for operand in copy.operands])
            Builder.before(branch.terminator).insert(copy)
    for instruction in reversed(moved):
        if not instruction.is_used:
            instruction.erase()


def _with_operands(stores: list[Store]) -> list[Instruction]:
    """The stores and what their block computes for them, in order."""
    needed: set[Value] = set(stores)
    for instruction in reversed(list(stores[0].block)):
        if instruction in needed and not isinstance(instruction, Phi):
            needed.update(instruction.operands)
    return [instruction for instruction in stores[0].block if instruction in needed]
