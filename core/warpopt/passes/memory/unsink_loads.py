"""Give back to each branch the load of a field that LLVM parted from its neighbours.

Before:  left:  %x = load i32, ptr %a, align 16
         join:  %p = phi ptr [%a, %left], [%b, %right]
                %y = load i32, ptr (%p + 4)
After:   left:  %x = load i32, ptr %a, align 16
                %y.left = load i32, ptr (%a + 4)
         right: %y.right = load i32, ptr (%b + 4)
         join:  %y = phi i32 [%y.left, %left], [%y.right, %right]

LLVM turns a phi of loads into one load, but codegen joins loads only within a block. Only
arithmetic and plain loads come before the load in the join, so each copy reads the same value, and
runs exactly when the load would have.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from warpopt.analysis.addresses import Address, decompose
from warpopt.analysis.dominators import dominators
from warpopt.analysis.effects import NOTHING, effects_of
from warpopt.ir import (
    Binary,
    Block,
    Builder,
    Cast,
    Compare,
    GetElementPtr,
    Load,
    Module,
    Phi,
    Value,
)
from warpopt.ir.edit import split_edge
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.memory.unsinking import (
    copy_into,
    erase_unused,
    inputs_from,
    is_forward_join,
    leads_only_to,
    with_operands,
)
from warpopt.remarks import RemarkId, describe
from warpopt.targets import Nvptx

_ARITHMETIC = (Phi, GetElementPtr, Cast, Binary, Compare)


@dataclass(frozen=True)
class UnsinkLoads(ModulePass):
    """Move a load through a phi back into the branches, where it joins a wider load."""

    name = "nvptx-unsink-loads"
    target = Nvptx
    spends_registers = True  # A wide load needs four in a row.

    max_branches: int = 3  # That may meet at the phi.

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, " = phi "):
                continue
            blocks = dominators(function).order
            joins = [b for b in blocks if b.phis and is_forward_join(b, self.max_branches)]
            for join in joins:
                for load in list(filter(_has_neighbour, _first_loads(join))):
                    message = f"Moved {describe(load)} back to its neighbours in the branches."
                    context.remarks.passed(RemarkId.LOAD_UNSUNK, load, message)
                    _unsink(load)


def _first_loads(join: Block) -> Iterator[Load]:
    """Those that follow only arithmetic and each other, and whose address needs no load here."""
    loaded: set[Value] = set()
    for instruction in join:
        is_late = not isinstance(instruction, Phi) and not loaded.isdisjoint(instruction.operands)
        if isinstance(instruction, Load) and instruction.is_simple:
            loaded.add(instruction)
            if not is_late:
                yield instruction
        elif not isinstance(instruction, _ARITHMETIC) and instruction.opcode != "select":
            return
        elif is_late:
            loaded.add(instruction)


def _has_neighbour(load: Load) -> bool:
    join = load.block
    address = decompose(load.pointer, load.function.module.layout)
    if {address.base, *address.scales}.isdisjoint(join.phis):
        return False
    return any(
        _fits_into(other, load, _as_seen_from(branch, address, join))
        for branch in join.predecessors
        if leads_only_to(branch, join)
        for other in _last_loads(branch)
    )


def _as_seen_from(branch: Block, address: Address, join: Block) -> Address:
    inputs = inputs_from(branch, join)
    start = decompose(inputs.get(address.base, address.base), join.function.module.layout)
    scales = Counter(start.scales)
    for index, scale in address.scales.items():
        scales[inputs.get(index, index)] += scale
    return Address(start.base, start.constant + address.constant, scales)


def _last_loads(branch: Block) -> Iterator[Load]:
    """Those that no write or barrier follows."""
    for instruction in reversed(list(branch)):
        if effects_of(instruction) != NOTHING:
            return
        if isinstance(instruction, Load) and instruction.is_simple:
            yield instruction


def _fits_into(other: Load, load: Load, address: Address) -> bool:
    """Whether one aligned load could read both, if `load` were at this address."""
    layout = load.function.module.layout
    known, size = decompose(other.pointer, layout), layout.store_size(load.type)
    if (known.base, dict(known.scales)) != (address.base, dict(address.scales)):
        return False
    room = min(other.align, Nvptx.widest_access)
    is_alike = size == layout.store_size(other.type)
    return is_alike and 0 < address.constant - known.constant <= room - size


def _unsink(load: Load) -> None:
    join, moved = load.block, with_operands([load])
    for branch in list(join.predecessors):
        if not leads_only_to(branch, join):
            split_edge(branch, join)
    inputs = [(copy_into(branch, moved)[load], branch) for branch in join.predecessors]
    merged = Phi(load.type, inputs)
    Builder.before(join.phis[0]).insert(merged, load.name)
    load.replace_with(merged)
    erase_unused([each for each in moved if each is not load])
