"""Give a generic kernel a worker loop of its own, which calls its parallel regions directly.

    if (id != -1 && id < threads - warp size)
      for (;;) {
        barrier; active = kernel_parallel(&work);
        if (!work) break;
        if (active) { if (work == &id1) region1(0, id); else region2(0, id); end_parallel(); }
        barrier;
      }

The runtime's loop calls through a pointer, so each region costs as many registers as the worst
function whose address is taken. That call stays only as a fallback for regions that are not known.
"""

from __future__ import annotations

from warpopt.analysis.attributes.reached_regions import ParallelRegions, ReachedRegions
from warpopt.analysis.attributes.reaching_kernels import ReachingKernels
from warpopt.analysis.openmp import Field, OmpKernel, ParallelRegion
from warpopt.analysis.solver import Solver
from warpopt.ir import (
    I1,
    I8,
    I16,
    I32,
    PTR,
    VOID,
    Attributes,
    Block,
    Builder,
    Call,
    Expression,
    Function,
    Integer,
    Value,
    Variable,
)
from warpopt.passes.base import Context
from warpopt.passes.openmp.calls import NULL, barrier, call_runtime
from warpopt.remarks import RemarkId, counted, describe
from warpopt.targets import Space

_BARRIER = "__kmpc_barrier_simple_generic"


class StateMachine:
    """Making one decides, and `build` edits."""

    def __init__(self, kernel: OmpKernel, solver: Solver, context: Context) -> None:
        self._kernel, self._context = kernel, context
        self._regions: ParallelRegions = solver.answer(ReachedRegions, kernel.function)
        named = dict.fromkeys(region.wrapper for region in self._regions.known)
        self._wrappers = [
            w
            for w in named
            if isinstance(w, Function) and w.function_type.text == "void (i16, i32)"
        ]
        self._has_fallback = self._regions.may_have_others or len(self._wrappers) < len(named)
        self._renamed = [
            wrapper for wrapper in self._wrappers if self._can_take_id(wrapper, solver)
        ]

    def _can_take_id(self, wrapper: Function, solver: Solver) -> bool:
        """Whether no other loop can be sent to it, so that nothing need have its address."""
        remarks = self._context.remarks
        for user, position in wrapper.uses:
            region = (
                ParallelRegion.of(user)
                if position == ParallelRegion.WRAPPER and wrapper.is_local
                else None
            )
            if region is None:
                remarks.analysis(
                    RemarkId.OMP101,
                    wrapper,
                    f"The region keeps its address, which {describe(user)} uses.",
                )
                return False
            settings = solver.answer(ReachingKernels, region.call.function)
            if settings is None or any(
                s.kernel is not self._kernel.function and s.is_generic for s in settings
            ):
                remarks.analysis(
                    RemarkId.OMP102,
                    wrapper,
                    "The region keeps its address, as other kernels may run it.",
                )
                return False
        return True

    def build(self) -> None:
        kernel, remarks = self._kernel, self._context.remarks
        kernel.set(Field.USES_STATE_MACHINE, 0)
        if not self._regions:
            remarks.passed(
                RemarkId.OMP130,
                kernel.function,
                "Removed the state machine: there is no parallel region.",
            )
            return
        self._build_loop({w: _give_id(w) if w in self._renamed else w for w in self._wrappers})
        remarks.passed(
            RemarkId.OMP131,
            kernel.function,
            f"The workers call {counted(len(self._wrappers), 'region')} directly.",
        )
        if self._has_fallback:
            remarks.analysis(
                RemarkId.OMP132,
                kernel.function,
                "The workers keep an indirect call, for unknown regions.",
            )
        for call in self._regions.unknown:
            fix = "If it has none, declare it under `#pragma omp begin assumes no_parallelism`."
            remarks.analysis(
                RemarkId.OMP133, call, f"There may be a parallel region in {describe(call)}.", fix
            )

    def _build_loop(self, ids: dict[Function, Value]) -> None:
        init, function = self._kernel.init, self._kernel.function
        entry = Builder.at_entry(function)
        cell = entry.to_space(entry.alloca(PTR, 8, "work.cell"), Space.GENERIC, "work.cell.flat")
        head = init.block
        assert init.next
        rest = head.split(init.next, "after.workers")
        builder = Builder.before(init)
        head.terminator.erase()
        names = ("next", "done", "dispatch", "check", "wait", "count")
        next_, done, dispatch, check, wait, count = (
            function.add_block(f"worker.{n}", head) for n in names
        )

        at = builder.at_end(head)
        at.branch_if(at.icmp("ne", init, Integer(I32, -1), "is.worker"), count, rest)
        at = builder.at_end(count)
        threads = call_runtime(at, "__kmpc_get_hardware_num_threads_in_block", I32)
        workers = at.binary(
            "sub", threads, call_runtime(at, "__kmpc_get_warp_size", I32), "workers"
        )
        at.branch_if(at.icmp("slt", init, workers), wait, rest)
        at = builder.at_end(wait)
        barrier(at, _BARRIER)
        is_active = call_runtime(at, "__kmpc_kernel_parallel", I1, cell)
        work = at.load(PTR, cell, 8, "work")
        at.branch_if(at.icmp("eq", work, NULL), rest, check)
        builder.at_end(check).branch_if(is_active, dispatch, next_)
        self._build_dispatch(builder.at_end(dispatch), work, ids, done)
        at = builder.at_end(done)
        call_runtime(at, "__kmpc_kernel_end_parallel", VOID)
        at.branch(next_)
        at = builder.at_end(next_)
        barrier(at, _BARRIER)
        at.branch(wait)

    def _build_dispatch(
        self, at: Builder, work: Value, ids: dict[Function, Value], done: Block
    ) -> None:
        targets: list[Value] = [*ids, work] if self._has_fallback else [*ids]
        for target in targets:
            calling = at
            if target is not targets[-1]:  # The last needs no comparison.
                assert isinstance(target, Function)
                other, chosen = (
                    done.function.add_block(f"worker.{n}", at.block) for n in ("else", "region")
                )
                at.branch_if(at.icmp("eq", work, ids[target]), chosen, other)
                calling, at = at.at_end(chosen), at.at_end(other)
            call = calling.insert(Call(VOID, target, [Integer(I16, 0), self._kernel.init]))
            call.convention = target.convention if isinstance(target, Function) else ""
            call.attributes = Attributes(["convergent"])
            call.set_argument_attributes(0, Attributes(["zeroext"]))
            calling.branch(done)


def _give_id(wrapper: Function) -> Value:
    """A byte of its own, which LLVM must not merge with another."""
    module = wrapper.module
    id_ = module.add(Variable(module.names.fresh(f"{wrapper.name}.id"), I8, Space.GLOBAL))
    id_.linkage, id_.is_constant, id_.initializer = "private", True, Integer(I8, 0)
    address = Expression(PTR, "addrspacecast", [id_])
    wrapper.replace_uses(address)
    return address
