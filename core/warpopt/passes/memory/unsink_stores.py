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
from warpopt.ir import Binary, Block, Cast, GetElementPtr, Instruction, Module, Phi, Store
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.memory.unsinking import (
    copy_into,
    erase_unused,
    is_forward_join,
    leads_only_to,
    with_operands,
)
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
        is_only_way = all(leads_only_to(branch, block) for branch in block.predecessors)
        return is_only_way and is_forward_join(block, self.max_branches)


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
    moved = with_operands(stores)
    for branch in join.predecessors:
        copy_into(branch, moved)
    erase_unused(moved)
