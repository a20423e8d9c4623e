"""Remove an aligned barrier that orders nothing.

That is one with no access to memory that other threads see between it and the previous barrier, or
the next, on any path. The start and the end of an SPMD kernel and of its regions are barriers too.
"""

from __future__ import annotations

from warpopt.analysis.addresses import bases
from warpopt.analysis.attributes.pointer_info import PointerInfo
from warpopt.analysis.attributes.reaching_kernels import ReachingKernels
from warpopt.analysis.effects import is_pure, is_removable
from warpopt.analysis.openmp import ALIGNED_BARRIER, DEINIT, INIT, THREAD_ID
from warpopt.analysis.runtime import STATIC_LOOP, Region, runtime_calls, runtime_name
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
from warpopt.pipeline.remarks import RemarkId

_BARRIERS = (ALIGNED_BARRIER, "__kmpc_barrier", "llvm.nvvm.barrier.cta.sync.aligned.all")
_QUIET = (
    THREAD_ID,
    DEINIT,
    "__kmpc_global_thread_num",
    "omp_get_thread_num",
    "omp_get_num_threads",
)


def remove_barriers(module: Module, solver: Solver, context: Context) -> None:
    removed: set[Instruction] = set()
    barriers = runtime_calls(module, *_BARRIERS)
    for call in barriers:
        settings = solver.answer(ReachingKernels, call.function)
        depths = {each.depth for each in settings or ()}
        if (
            call.function.is_frozen
            or depths not in ({0}, {1})
            or any(s.is_generic for s in settings or ())
        ):
            continue
        walk = _Walk(call.function, depths == {0}, removed, solver)
        if walk.is_quiet(call, forwards=False) or walk.is_quiet(call, forwards=True):
            removed.add(call)
    for call in filter(removed.__contains__, barriers):
        context.remarks.passed(RemarkId.OMP190, call, "Removed a barrier that orders nothing.")
        call.erase()


class _Walk:
    def __init__(
        self, function: Function, is_sequential: bool, removed: set[Instruction], solver: Solver
    ) -> None:
        self._is_sequential = is_sequential
        self._removed = removed
        self._solver = solver
        regions = [Region.of(user) if at == Region.BODY else None for user, at in function.uses]
        is_body = all(region and region.is_unconditional for region in regions)
        self._has_barriers_at_ends = function.is_kernel or is_body

    def is_quiet(self, barrier: Call, forwards: bool) -> bool:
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
        if region := Region.of(at):
            return self._is_sequential and region.is_unconditional
        return runtime_name(at) in (*_BARRIERS, INIT) and at not in self._removed

    def _is_seen(self, at: Instruction) -> bool:
        """Whether it may touch what another thread does."""
        if isinstance(at, Load | Store) and at.is_simple:
            slots = bases(at.pointer, self._solver.layout)
            return not all(
                isinstance(s, Alloca) and self._solver.answer(PointerInfo, s).is_closed
                for s in slots
            )
        if isinstance(at, Call):
            name = runtime_name(at)
            is_loop_end = STATIC_LOOP.fullmatch(name) and name.endswith("fini")
            return not (
                (is_pure(at) and is_removable(at))
                or is_loop_end
                or name in _QUIET
                or is_lifetime_marker(at)
                or at in self._removed
            )
        return not (is_removable(at) or at.opcode in ("br", "switch", "ret", "unreachable"))
