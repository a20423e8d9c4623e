"""Optimize OpenMP offload kernels, before the device runtime is linked in.

The stages run in order, and each decides with a solver of its own before it edits.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import partial

from warpopt.analysis.attributes.reached_regions import ReachedRegions
from warpopt.analysis.attributes.reaching_kernels import ReachingKernels
from warpopt.analysis.callees.openmp import INIT, OmpTrait, is_runtime, omp_names
from warpopt.analysis.calls import leading_to
from warpopt.analysis.openmp import Field, OmpKernel, ParallelRegion, is_openmp, omp_kernel
from warpopt.analysis.solver import Solver
from warpopt.ir import Function, Module
from warpopt.ir.edit import erase_unused_globals
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.internalize import internalize_called
from warpopt.passes.openmp.barriers import remove_barriers
from warpopt.passes.openmp.calls import NULL, keep_together
from warpopt.passes.openmp.captures import pass_captures_by_value
from warpopt.passes.openmp.deglobalize import (
    SharedMemory,
    explain_globalized,
    put_on_stack,
    unshared,
)
from warpopt.passes.openmp.queries import fold_queries, merge_queries
from warpopt.passes.openmp.spmdize import spmdize
from warpopt.passes.openmp.state_machine import StateMachine
from warpopt.remarks import RemarkId

_ENTRY_POINTS = (INIT, *omp_names(OmpTrait.FORKS))


@dataclass(frozen=True)
class OpenMPOpt(ModulePass):
    """Optimize OpenMP offload kernels: deglobalize, run in SPMD mode, fold runtime calls."""

    name = "openmp-opt"
    replaces = "openmp-opt"

    max_shared_kib: int = 46  # For one kernel. NVIDIA allows 48, and the runtime needs two.
    max_stack: int = 8192  # Bytes of globalized variables to move to one function's stack.

    def run(self, module: Module, context: Context) -> None:
        if not is_openmp(module):
            return
        runtime = [function for function in module.definitions if is_runtime(function.name)]
        if any(function.name in _ENTRY_POINTS for function in runtime):
            message = "The device runtime is linked in already, so its calls cannot be told apart."
            context.remarks.missed(
                RemarkId.UNKNOWN_KERNEL, None, message, "Compile with -nogpulib."
            )
        else:
            self._optimize(module, context)
        for function in runtime:
            if "noinline" in function.attributes and not function.is_frozen:
                function.attributes = function.attributes.minus("noinline")
        context.request_reoptimization()

    def _optimize(self, module: Module, context: Context) -> None:
        solver = partial(Solver, module, context.target, follows_regions=True)
        _internalize(module, context)
        _explain_unknown_callers(module, solver(), context)
        for region in ParallelRegion.all_in(module):
            keep_together(region)
        pass_captures_by_value(module, solver(), context)
        stacked = Counter[Function]()
        put_on_stack(unshared(module, solver(), self.max_stack, stacked), context)

        shared = SharedMemory(module, self.max_shared_kib << 10)
        for kernel in _kernels(module):
            if kernel.is_generic:
                spmdize(kernel, solver, shared, context)
            else:
                shared.take(kernel.function, solver(), context)
        erase_unused_globals(module)
        put_on_stack(unshared(module, solver(), self.max_stack, stacked), context)
        explain_globalized(module, solver(), shared, context)

        _drop_needless_support(module, solver())
        erase_unused_globals(module)
        fold_queries(module, solver(), context)
        merge_queries(module, context)
        remove_barriers(module, solver(), context)
        last = solver()
        generic = [k for k in _kernels(module) if k.is_generic and k.get(Field.USES_STATE_MACHINE)]
        for machine in [StateMachine(kernel, last, context) for kernel in generic]:
            machine.build()


def _kernels(module: Module) -> list[OmpKernel]:
    return [kernel for kernel in map(omp_kernel, module.kernels) if kernel]


def _internalize(module: Module, context: Context) -> None:
    remarks = context.remarks
    for kernel in (each for each in module.kernels if not omp_kernel(each)):
        message = "The kernel does not start as those of clang 19 to 22 do, and is left alone."
        fix = "If it was compiled with -g, run `always-inline` first."
        remarks.missed(RemarkId.UNKNOWN_KERNEL, kernel, message, fix)
    for function, reason in internalize_called(module).items():
        if reason and not is_runtime(function.name):
            message = f"The function has no private version, because {reason}."
            remarks.analysis(
                RemarkId.OMP140, function, message, "Define it as `static` or `inline`."
            )
    erase_unused_globals(module)


def _explain_unknown_callers(module: Module, solver: Solver, context: Context) -> None:
    for function in dict.fromkeys(region.call.function for region in ParallelRegion.all_in(module)):
        is_used = any(map(omp_kernel, leading_to(function)))
        if is_used and solver.answer(ReachingKernels, function) is None:
            message = "The function starts a parallel region, and may have unknown callers."
            fix = "Define it and its callers as `static`, and do not take their addresses."
            context.remarks.analysis(RemarkId.OMP100, function, message, fix)


def _drop_needless_support(module: Module, solver: Solver) -> None:
    """Tell the runtime where no region is nested, and drop the wrappers that no worker runs."""

    def may_nest(kernel: Function) -> bool:
        regions = solver.answer(ReachedRegions, kernel)
        bodies = (region.body for region in regions.known)
        return regions.may_have_others or any(
            not b or solver.answer(ReachedRegions, b) for b in bodies
        )

    def needs_wrapper(region: ParallelRegion) -> bool:
        settings = solver.answer(ReachingKernels, region.call.function)
        return settings is None or any(each.is_generic for each in settings)

    flat = [k for k in _kernels(module) if k.get(Field.MAY_NEST) and not may_nest(k.function)]
    regions = [r for r in ParallelRegion.all_in(module) if isinstance(r.wrapper, Function)]
    for region in [region for region in regions if not needs_wrapper(region)]:
        stated = region.call.argument_attributes[ParallelRegion.WRAPPER]
        region.call.set_argument_attributes(ParallelRegion.WRAPPER, stated.minus("nonnull"))
        region.call.set_operand(ParallelRegion.WRAPPER, NULL)
    for kernel in flat:
        kernel.set(Field.MAY_NEST, 0)
