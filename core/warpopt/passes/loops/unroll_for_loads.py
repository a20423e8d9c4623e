"""Unroll a small loop of unknown count, so that a thread waits once for the loads of several turns.

Before:  br i1 %more, label %loop, label %done
After:   br i1 %more, label %loop, label %done, !llvm.loop !{"llvm.loop.unroll.count", 4}

The next `cleanup` has LLVM unroll it, and LLVM judges what is legal. On its own LLVM passes over a
loop whose count takes a few instructions to compute, as that of `i += 128` does. A follow-up hint
keeps it from marking the result `nounroll`, so ptxas may go on as far as registers allow.

It pays for loads of global memory that *run ahead*: they happen on every turn, their addresses need
nothing that an earlier turn loaded, and no store of the loop may hit them.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import filterfalse

from warpopt.analysis.addresses import bases
from warpopt.analysis.cold import is_cold, is_rarely_called
from warpopt.analysis.dominators import dominators
from warpopt.analysis.effects import Sync, effects_of, is_pure, may_cross_lanes
from warpopt.analysis.graphs import reachable_from
from warpopt.analysis.loops import Loop, loop_info
from warpopt.analysis.registers import REGISTER_BYTES, pressure, register_limit
from warpopt.analysis.unrolling import (
    UNROLL,
    UNROLLED_BY,
    back_branches,
    hints_of,
    is_remainder,
    is_settled_by_user,
    unroll_factor,
)
from warpopt.ir import (
    Alloca,
    Argument,
    Call,
    Function,
    Instruction,
    Integer,
    Load,
    Module,
    Phi,
    PointerType,
    Store,
    Value,
    space_of,
)
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.loops.counts import hint_count, without_extension
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx, Space, Target

_FACTOR = 4
_MOST_ITERATIONS = 16  # Of the source, in one turn.
_MAX_PRESSURE = 0.5  # The share of a thread's registers that the unrolled loop may need.


@dataclass(frozen=True)
class UnrollForLoads(ModulePass):
    """Unroll small loops of unknown count, so that more of their loads are in flight at once."""

    name = "unroll-for-loads"
    target = Nvptx  # The limits follow what ptxas does with the result.
    spends_registers = True

    max_size: int = 64  # Instructions of the loop as it is.
    max_registers: int = 48  # That the loads of one turn fill afterwards.

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if _is_candidate(function):
                loops = loop_info(function).loops
                chosen = {loop: self._gain(loop, context.target) for loop in loops}
                for loop, loads in chosen.items():
                    if loads:
                        _mark(loop, loads, context)

    def _gain(self, loop: Loop, target: Target) -> int:
        """How many loads of a turn run ahead, or 0 if the loop is to stay as it is."""
        if loop.children or len(loop.instructions()) > self.max_size or not _may_unroll(loop):
            return 0
        function, loads = loop.header.function, _loads_that_run_ahead(loop)
        if not loads or is_cold(loop.header) or is_rarely_called(function):
            return 0
        sizes = (function.module.layout.store_size(load.type) for load in loads)
        filled = _FACTOR * sum(-(-size // REGISTER_BYTES) for size in sizes)
        if filled > self.max_registers:
            return 0
        needed = filled + max(pressure(function)[block] for block in loop.blocks)
        return len(loads) if needed <= _MAX_PRESSURE * register_limit(function, target) else 0


def _is_candidate(function: Function) -> bool:
    is_to_be_small = "optsize" in function.attributes or "minsize" in function.attributes
    has_parts = may_hold(function, " = phi ") and may_hold(function, " = load ")
    return has_parts and not is_to_be_small and not function.is_frozen


def _may_unroll(loop: Loop) -> bool:
    if is_settled_by_user(loop) or is_remainder(loop):
        return False
    if any(name.startswith(UNROLL) or name == UNROLLED_BY for name in hints_of(loop)):
        return False
    if _FACTOR * unroll_factor(loop) > _MOST_ITERATIONS or loop.max_trip_count():
        return False
    return _is_counted(loop) and not any(map(_holds_loads_back, loop.instructions()))


def _is_counted(loop: Loop) -> bool:
    """Whether its count is known on entry. Otherwise each copy would keep its test."""
    exiting = [start for start, _ in loop.exit_edges]
    if len(exiting) != 1 or exiting != loop.latches:
        return False
    test = exiting[0].terminator.operands[0]
    if not isinstance(test, Instruction) or test.opcode != "icmp":
        return False
    counters = {
        value
        for variable in loop.induction_variables()
        if isinstance(variable.step, Integer) or "nsw" in variable.next.flags
        for value in (variable.phi, variable.next)
    }
    varying = [without_extension(o) for o in test.operands if not loop.is_invariant(o)]
    return len(varying) == 1 and (varying[0] in counters or _walks_memory(varying[0], loop))


def _walks_memory(value: Value, loop: Loop) -> bool:
    """Whether it is a pointer that moves on by a constant in each turn."""
    if not isinstance(value, Instruction) or value.opcode != "getelementptr":
        return False
    phi, *indices = value.operands
    is_carried = isinstance(phi, Phi) and phi.block is loop.header and value in phi.operands
    return is_carried and all(isinstance(index, Integer) for index in indices)


def _holds_loads_back(at: Instruction) -> bool:
    if isinstance(at, Call):
        return not at.intrinsic or not is_pure(at) or may_cross_lanes(at)
    effects = effects_of(at)
    return effects.sync != Sync.NONE or effects.writes_anything


def _loads_that_run_ahead(loop: Loop) -> list[Load]:
    tree, body = dominators(loop.header.function), loop.instructions()
    loads = [at for at in body if isinstance(at, Load)]
    stores = [at for at in body if isinstance(at, Store)]

    loaded = _dependents(loads, loop)
    late = _dependents((phi for phi in loop.header.phis if phi in loaded), loop)
    return [
        load
        for load in loads
        if load not in late
        and not loop.is_invariant(load.pointer)
        and tree.block_dominates(load.block, loop.latches[0])
        and _may_be_global(load.pointer, load.function)
        and not any(_may_hit(store, load) for store in stores)
    ]


def _dependents(values: Iterable[Value], loop: Loop) -> set[Value]:
    return set(reachable_from(values, lambda v: filterfalse(loop.is_invariant, v.users)))


def _may_be_global(pointer: Value, function: Function) -> bool:
    return any(
        not isinstance(base, Alloca)
        and not (isinstance(base, Argument) and base.byval_type)
        and isinstance(base.type, PointerType)
        and space_of(base) in (Space.GENERIC, Space.GLOBAL)
        for base in bases(pointer, function.module.layout)
    )


def _may_hit(store: Store, load: Load) -> bool:
    """As ptxas sees it, which knows only spaces and read-only loads."""
    if "invariant.load" in load.metadata or not _may_be_global(store.pointer, store.function):
        return False
    return not all(
        isinstance(base, Argument)
        and "noalias" in base.attributes
        and "readonly" in base.attributes
        for base in bases(load.pointer, load.function.module.layout)
    )


def _mark(loop: Loop, loads: int, context: Context) -> None:
    hint_count(loop, _FACTOR)
    in_flight = counted(_FACTOR * loads, "load")
    message = f"Unrolls the loop {_FACTOR} times, to have {in_flight} in flight."
    context.remarks.passed(RemarkId.UNROLLED_FOR_LOADS, back_branches(loop)[0], message)
    context.request_unrolling(loop.header.function)
