"""Run a generic kernel in SPMD mode, so that its threads need no state machine.

Before:  one thread runs the sequential code, and wakes the others for each parallel region
After:   all threads run it, as `spmd_plan` allows and with the guards of `guards`

The mode becomes 3, never 2: the host must go on launching it as a generic kernel.
"""

from __future__ import annotations

from collections.abc import Callable

from warpopt.analysis.attributes.reached_regions import ReachedRegions
from warpopt.analysis.calls import is_recursive
from warpopt.analysis.effects import exact_callee
from warpopt.analysis.openmp import Field, Mode, OmpKernel
from warpopt.analysis.solver import Solver
from warpopt.ir import I32, Builder, Function, Integer, clone_function
from warpopt.passes.base import Context
from warpopt.passes.internalize import internalization_obstacle
from warpopt.passes.openmp.calls import admit_barriers, thread_id
from warpopt.passes.openmp.deglobalize import SharedMemory, put_on_stack, read_only
from warpopt.passes.openmp.guards import find_guards, insert_guard
from warpopt.passes.openmp.spmd_plan import Plan, Planner
from warpopt.remarks import RemarkId, counted, describe

_MAX_CLONED = 5000  # Instructions, for one kernel.
_MAX_REMARKS = 20


def spmdize(
    kernel: OmpKernel, new_solver: Callable[[], Solver], shared: SharedMemory, context: Context
) -> None:
    """Its globalized variables go to shared memory or to each thread's stack, whatever the end."""
    module, has_clones, keeps_copies = kernel.function.module, False, True
    while True:
        solver = new_solver()
        copies = read_only(module, solver, kernel.function) if keeps_copies else {}
        if shared.take(kernel.function, solver, context, but=copies):
            continue
        planner = Planner(kernel, copies, solver)
        plan = planner.plan()
        has_regions = bool(solver.answer(ReachedRegions, kernel.function))
        if not has_regions and plan.is_guardable:
            _run_in_one_thread(kernel, context)
            return
        if not plan.obstacles:
            break
        if not has_clones and all(obstacle.needs_clones for obstacle in plan.obstacles):
            has_clones = True
            _clone_call_tree(kernel.function)
        elif copies:
            keeps_copies = False
        else:
            _explain(plan, context)
            return

    guards = find_guards(plan, planner)
    for function in dict.fromkeys(guard.members[0].function for guard in guards):
        admit_barriers(function)
    for guard in guards:
        insert_guard(guard)
    put_on_stack(copies, context)
    _set_mode(kernel, f"with {counted(len(guards), 'guard')}", context)


def _set_mode(kernel: OmpKernel, how: str, context: Context) -> None:
    kernel.set(Field.MODE, Mode.GENERIC_AS_SPMD)
    kernel.set(Field.USES_STATE_MACHINE, 0)
    context.remarks.passed(
        RemarkId.OMP120, kernel.function, f"The kernel now runs in SPMD mode, {how}."
    )


def _run_in_one_thread(kernel: OmpKernel, context: Context) -> None:
    """With no parallel region, the other threads have nothing to do."""
    start = kernel.start
    [exit_] = [block for block in kernel.branch.block.successors if block is not start]
    builder = Builder.before(kernel.branch)
    gate = kernel.function.add_block("thread0.only", after=kernel.branch.block)
    kernel.branch.set_operands([gate if each is start else each for each in kernel.branch.operands])
    for phi in exit_.phis:
        phi.add_incoming(next(v for v, at in phi.incoming if at is kernel.branch.block), gate)
    for phi in start.phis:
        phi.replace_with(phi.operands[0])
    builder = builder.at_end(gate)
    builder.branch_if(builder.icmp("eq", thread_id(builder), Integer(I32, 0)), start, exit_)
    _set_mode(kernel, "in which thread 0 does all the work", context)


def _clone_call_tree(kernel: Function) -> None:
    """Give each sequential call a callee of its own, to be judged by its own arguments."""
    budget, callers = _MAX_CLONED, [kernel]
    for caller in callers:  # The list grows as it is walked.
        for call in caller.instructions():
            callee = exact_callee(call)
            if not callee or is_recursive(callee) or internalization_obstacle(callee):
                continue
            if not callee.is_local or len(callee.uses) > 1:
                if (budget := budget - len(callee.instructions())) < 0:
                    return
                callee = clone_function(callee, f"{callee.name}.sequential")
                call.set_operand(len(call.operands) - 1, callee)
            callers.append(callee)


def _explain(plan: Plan, context: Context) -> None:
    lasting = [obstacle for obstacle in plan.obstacles if not obstacle.needs_clones]
    for obstacle in (lasting or plan.obstacles)[:_MAX_REMARKS]:
        message = (
            f"The kernel stays in generic mode, because {describe(obstacle.at)} {obstacle.reason}."
        )
        context.remarks.analysis(RemarkId.OMP121, obstacle.at, message, obstacle.fix)
