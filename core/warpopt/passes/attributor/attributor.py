"""Follow values through memory and across calls, and act on what is found.

Before:  store i32 0, ptr %state.checked          After:  call void @add(ptr %state)
         call void @add(ptr %state)                       ; with no load of `checked`, and no branch
         ; which loads `checked`, and branches

The module's calls first go to private copies of exported functions, so that all their callers are
in sight. Then one solver answers every question, and only then is anything edited.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from warpopt.analysis.attributes.reachability import IsReachable
from warpopt.analysis.callees.library import ALLOC_SHARED
from warpopt.analysis.runtime import allocations
from warpopt.analysis.solver import MAX_ITERATIONS, Solver
from warpopt.ir import Argument, Call, Function, Module
from warpopt.ir.edit import erase_unused_globals
from warpopt.passes.attributor.annotate import new_attributes
from warpopt.passes.attributor.heap_to_stack import HeapToStack, Verdict, move_to_stack
from warpopt.passes.attributor.seeds import explore
from warpopt.passes.attributor.simplify import Simplification, simplifications
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.internalize import internalize_called
from warpopt.remarks import RemarkId, counted


@dataclass(frozen=True)
class Attributor(ModulePass):
    """Follow values through memory and across calls: constants, dead code, heap to stack."""

    name = "attributor"

    max_iterations: int = MAX_ITERATIONS  # Updates of one attribute.
    max_stack: int = 512  # Bytes of heap blocks to move to one function's stack.

    def run(self, module: Module, context: Context) -> None:
        for function, reason in internalize_called(module).items():
            if reason:
                message = f"Its callers are not all in sight, because {reason}."
                context.remarks.missed(RemarkId.NOT_INTERNALIZED, function, message, fix=None)
            else:
                message = "Calls go to a private version of the function."
                context.remarks.passed(RemarkId.INTERNALIZED, function, message)

        solver = Solver(module, context.target, self.max_iterations)
        explore(module, solver)
        functions = [f for f in module.definitions if not f.is_frozen]
        attributes = [each for function in functions for each in new_attributes(function, solver)]
        moves = self._heap_blocks(module, solver, context)
        plans = simplifications(solver)

        for holder, attribute in attributes:
            holder.attributes = holder.attributes.plus(attribute)
        for function, count in Counter(_owner(holder) for holder, _ in attributes).items():
            context.remarks.passed(
                RemarkId.ATTRIBUTES_ADDED, function, f"Added {counted(count, 'attribute')}."
            )
        for allocation, verdict in moves.items():
            context.request_cleanup(allocation.function)
            move_to_stack(allocation, verdict)
        for plan in plans:
            _report(plan, context)
            plan.apply()
            context.request_cleanup(plan.function)
        erase_unused_globals(module)

    def _heap_blocks(self, module: Module, solver: Solver, context: Context) -> dict[Call, Verdict]:
        moves, used = {}, Counter[Function]()
        for call in allocations(module):
            if not solver.answer(IsReachable, call.block):
                continue
            verdict = solver.answer(HeapToStack, call)
            obstacle, what = verdict.obstacle, f"The block from {call.callee.name}"
            if used[call.function] + verdict.size > self.max_stack:
                obstacle = obstacle or f"the stack's budget is {self.max_stack} bytes"
            if obstacle is None:
                moves[call] = verdict
                used[call.function] += verdict.size
                message = f"{what} is now {verdict.size} bytes of stack."
                context.remarks.passed(RemarkId.HEAP_TO_STACK, call, message)
            elif call.callee.name != ALLOC_SHARED:  # That is for openmp-opt to explain.
                message, fix = f"{what} stays on the heap, because {obstacle}.", _USE_AN_ARRAY
                context.remarks.missed(RemarkId.HEAP_KEPT, call, message, fix)
        return moves


_USE_AN_ARRAY = "Use a local array of a fixed size, or allocate before the launch."


def _owner(holder: Function | Argument) -> Function:
    return holder.function if isinstance(holder, Argument) else holder


def _report(plan: Simplification, context: Context) -> None:
    if plan.function.entry not in plan.dead_blocks:
        message = (
            f"Found {counted(len(plan.constants), 'constant')}, "
            f"{counted(len(plan.dead_blocks), 'dead block')} "
            f"and {counted(len(plan.useless), 'useless instruction')}."
        )
        context.remarks.passed(RemarkId.SIMPLIFIED, plan.function, message)
