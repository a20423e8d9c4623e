"""Remove a barrier that orders nothing.

That is one with no access to memory that other threads see between it and the previous barrier, or
the next, on any path. The start and the end of an SPMD kernel and of its regions are barriers too.

All threads must meet at that very call. An aligned barrier promises so. `__kmpc_barrier` does not:
once a function is inlined, threads meet from its different copies, and each copy may look idle.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable

from warpopt.analysis.addresses import bases
from warpopt.analysis.attributes.pointer_info import PointerInfo
from warpopt.analysis.attributes.reaching_kernels import ReachingKernels
from warpopt.analysis.callees.openmp import OmpTrait, has_omp_trait, omp_calls
from warpopt.analysis.dominators import is_in_cycle
from warpopt.analysis.effects import is_pure, is_removable
from warpopt.analysis.openmp import (
    ParallelRegion,
    callees_of,
    omp_kernel,
    own_traits,
    traits_within,
)
from warpopt.analysis.runtime import runtime_calls, runtime_name
from warpopt.analysis.solver import Solver
from warpopt.ir import (
    Alloca,
    Block,
    Call,
    Function,
    Instruction,
    Load,
    Module,
    Store,
    is_lifetime_marker,
)
from warpopt.passes.base import Context
from warpopt.remarks import RemarkId

_SYNCTHREADS = "llvm.nvvm.barrier.cta.sync.aligned.all"


def remove_barriers(module: Module, solver: Solver, context: Context) -> None:
    removed: set[Instruction] = set()
    barriers = [*omp_calls(module, OmpTrait.BARRIER), *runtime_calls(module, _SYNCTHREADS)]
    for function in dict.fromkeys(call.function for call in barriers):
        settings = solver.answer(ReachingKernels, function) or frozenset()
        if function.is_frozen or any(each.is_generic for each in settings):
            continue
        walk = _Walk(function, {each.depth for each in settings}, removed, solver)
        for call in barriers:
            if call.function is function and walk.is_idle(call):
                removed.add(call)
    for call in filter(removed.__contains__, barriers):
        context.remarks.passed(RemarkId.OMP190, call, "Removed a barrier that orders nothing.")
        call.erase()


def _is_aligned(at: Instruction) -> bool:
    return runtime_name(at) == _SYNCTHREADS or has_omp_trait(
        at, OmpTrait.BARRIER | OmpTrait.ALIGNED
    )


def _may_meet_from_anywhere(at: Instruction) -> bool:
    if _is_aligned(at) or has_omp_trait(at, OmpTrait.ALIGNED):
        return False
    region = ParallelRegion.of(at)
    bodies = [region.body] if region else callees_of(at)
    return any(OmpTrait.MEETS in each for each in (own_traits(at), *map(traits_within, bodies)))


def _reached(starts: Iterable[Block], avoiding: Block | None = None) -> set[Block]:
    found, pending = set[Block](), list(starts)
    while pending:
        if (block := pending.pop()) not in found and block is not avoiding:
            found.add(block)
            pending += block.successors
    return found


class _Pairing:
    """Which calls of `__kmpc_barrier` pair only with themselves, where all threads enter.

    Every thread passes as many barriers in the function. So a call's place in that sequence is the
    same for all if it can be counted from the start, or from the end.
    """

    def __init__(self, function: Function) -> None:
        kernel = omp_kernel(function)
        self._start = kernel.start if kernel else function.entry
        sites = filter(_may_meet_from_anywhere, function.instructions())
        self._uncounted = [at for at in sites if not self._is_passed_once(at)]

    def is_alone(self, barrier: Call) -> bool:
        if barrier in self._uncounted:  # All take equally many turns through the one such block.
            return all(
                at.block is barrier.block and has_omp_trait(at, OmpTrait.BARRIER)
                for at in self._uncounted
            )
        later = _reached(barrier.block.successors)
        order = list(barrier.block)
        rest = order[order.index(barrier) :]
        return len({at.block in later or at in rest for at in self._uncounted}) < 2

    def _is_passed_once(self, at: Instruction) -> bool:
        if not has_omp_trait(at, OmpTrait.BARRIER) or is_in_cycle(at.block):
            return False
        around = _reached([self._start], avoiding=at.block)
        return all(block.terminator.opcode != "ret" for block in around)


class _Walk:
    def __init__(
        self, function: Function, depths: set[int], removed: Collection[Instruction], solver: Solver
    ) -> None:
        """`depths` are those at which SPMD kernels run it, and empty if others may run it too."""
        self._is_spmd = depths in ({0}, {1})
        self._is_sequential = depths == {0}
        self._removed = removed
        self._solver = solver
        regions = [
            ParallelRegion.of(user) if position == ParallelRegion.BODY else None
            for user, position in function.uses
        ]
        is_body = all(region and region.is_unconditional for region in regions)
        self._has_barriers_at_ends = self._is_spmd and (function.is_kernel or is_body)
        self._pairing = _Pairing(function) if self._has_barriers_at_ends else None

    def is_idle(self, barrier: Call) -> bool:
        if not (_is_aligned(barrier) or (self._pairing and self._pairing.is_alone(barrier))):
            return False
        return self._is_quiet(barrier, forwards=False) or self._is_quiet(barrier, forwards=True)

    def _is_quiet(self, barrier: Call, forwards: bool) -> bool:
        seen = set[Block]()
        pending = [(barrier.block, barrier.next if forwards else barrier.previous)]
        while pending:
            block, at = pending.pop()
            while at and (at is barrier or not self._is_barrier(at)):
                if at is not barrier and self._is_seen(at):
                    return False
                at = at.next if forwards else at.previous
            if at is None:
                neighbours = block.successors if forwards else block.predecessors
                if not neighbours and not self._has_barriers_at_ends:
                    return False
                fresh = [each for each in neighbours if each not in seen]
                seen.update(fresh)
                pending += ((each, each.first if forwards else each.last) for each in fresh)
        return True

    def _is_barrier(self, at: Instruction) -> bool:
        if region := ParallelRegion.of(at):
            return self._is_sequential and region.is_unconditional
        is_for_block = _is_aligned(at) or (self._is_spmd and has_omp_trait(at, OmpTrait.BARRIER))
        return is_for_block and at not in self._removed

    def _is_seen(self, at: Instruction) -> bool:
        """Whether it may touch what another thread does."""
        if isinstance(at, Load | Store) and at.is_simple:
            slots = bases(at.pointer, self._solver.layout)
            return not all(
                isinstance(s, Alloca) and self._solver.answer(PointerInfo, s).is_closed
                for s in slots
            )
        if isinstance(at, Call):
            return not (
                (is_pure(at) and is_removable(at))
                or has_omp_trait(at, OmpTrait.QUIET)
                or is_lifetime_marker(at)
                or at in self._removed
            )
        return not (is_removable(at) or at.opcode in ("br", "switch", "ret", "unreachable"))
