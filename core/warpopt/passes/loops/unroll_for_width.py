"""Unroll a loop that walks a shared array, until one turn reads 16 bytes of it.

Before:  for (i = 0; i < 256; i++) sum += f(tile[i]);                one 32-bit load a turn
After:   for (i = 0; i < 256; i += 4) sum += f(tile[i]) + ...;       one 128-bit load a turn

LLVM unrolls by size alone, and often stops one step short of that. The next `cleanup` has it carry
out the hint, and LLVM judges what is legal. `nvptx-align-arrays` then aligns the array. The count
must be a constant, so that no loop is needed for a remainder.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.addresses import Address, decompose, offset_alignment
from warpopt.analysis.cold import is_cold
from warpopt.analysis.dominators import dominators
from warpopt.analysis.effects import NOTHING, effects_of, may_cross_lanes
from warpopt.analysis.loops import InductionVariable, Loop, loop_info
from warpopt.analysis.unrolling import (
    UNROLL,
    UNROLLED_BY,
    back_branches,
    hints_of,
    is_settled_by_user,
)
from warpopt.ir import Call, Function, Integer, Load, Module, space_of
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.loops.counts import hint_count, without_extension
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx, Space

_WIDTH = Nvptx.widest_access
_STRIDES = (4, 8)  # In bytes a turn.


@dataclass(frozen=True)
class UnrollForWidth(ModulePass):
    """Unroll loops of constant count over shared arrays, so that their loads can join."""

    name = "nvptx-unroll-for-width"
    target = Nvptx
    spends_registers = True

    max_size: int = 512  # Instructions of the loop afterwards.

    def run(self, module: Module, context: Context) -> None:
        if not any(space_of(variable) == Space.SHARED for variable in module.variables):
            return
        for function in filter(_is_candidate, module.definitions):
            chosen = {loop: _factor(loop) for loop in loop_info(function).loops}
            for loop, factor in chosen.items():
                if factor > 1 and factor * len(loop.instructions()) <= self.max_size:
                    _mark(loop, factor, context)


def _is_candidate(function: Function) -> bool:
    is_to_be_small = "optsize" in function.attributes or "minsize" in function.attributes
    return not function.is_frozen and not is_to_be_small and may_hold(function, " = phi ")


def _factor(loop: Loop) -> int:
    """How many turns one wide load would serve, or 1 if the loop is to stay as it is."""
    count = None if loop.children else loop.max_trip_count()
    if not count or not _may_unroll(loop):
        return 1
    tree, latch = dominators(loop.header.function), loop.latches[0]
    loads = [at for at in loop.instructions() if isinstance(at, Load)]
    factors = (
        _turns_in_a_load(load, counter, count, loop)
        for load in loads
        if tree.block_dominates(load.block, latch)
        for counter in loop.induction_variables()
    )
    return max(factors, default=1)


def _may_unroll(loop: Loop) -> bool:
    if len(loop.latches) != 1 or [start for start, _ in loop.exit_edges] != loop.latches:
        return False
    has_hint = any(name.startswith(UNROLL) or name == UNROLLED_BY for name in hints_of(loop))
    if has_hint or is_settled_by_user(loop) or is_cold(loop.header):
        return False
    return not any(
        effects_of(at) != NOTHING or (isinstance(at, Call) and may_cross_lanes(at))
        for at in loop.instructions()
    )


def _turns_in_a_load(load: Load, counter: InductionVariable, count: int, loop: Loop) -> int:
    base, constant, scales = decompose(load.pointer, load.function.module.layout)
    varying = [index for index in scales if not loop.is_invariant(index)]
    if space_of(base) != Space.SHARED or not loop.is_invariant(base):
        return 1
    start, step = counter.start, counter.step
    if not (isinstance(start, Integer) and isinstance(step, Integer)):
        return 1
    if [without_extension(index) for index in varying] != [counter.phi]:
        return 1
    stride = scales[varying[0]] * step.value
    row = Address(base, 0, {index: scales[index] for index in scales if index not in varying})
    if stride not in _STRIDES or offset_alignment(row, _WIDTH) < _WIDTH:
        return 1
    if _bytes_read(load, loop) != stride:
        return 1  # A wide load would fetch what lies between, too.
    turns, first = _WIDTH // stride, constant + scales[varying[0]] * start.value
    if count <= turns:
        return count
    return turns if count % turns == 0 and first % _WIDTH < stride else 1


def _bytes_read(load: Load, loop: Loop) -> int:
    """By all the loads of one turn from the same array."""
    layout = load.function.module.layout
    array = decompose(load.pointer, layout).base
    loads = (at for at in loop.instructions() if isinstance(at, Load))
    return sum(
        layout.store_size(at.type) for at in loads if decompose(at.pointer, layout).base is array
    )


def _mark(loop: Loop, factor: int, context: Context) -> None:
    hint_count(loop, factor)
    message = f"Unrolls the loop {factor} times, so that its loads of shared memory can join."
    context.remarks.passed(RemarkId.UNROLLED_FOR_LOADS, back_branches(loop)[0], message)
    context.request_unrolling(loop.header.function)
