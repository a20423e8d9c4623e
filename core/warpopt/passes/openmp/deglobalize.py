"""Find a cheaper home for the variables that clang puts in `__kmpc_alloc_shared`.

One that no other thread can reach goes on the stack. One that only the main thread allocates, and
of which no two are live at once, goes to static shared memory while each kernel's budget lasts.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from warpopt.analysis.addresses import decompose
from warpopt.analysis.attributes.main_thread import IsMainThreadOnly
from warpopt.analysis.attributes.pointer_info import PointerInfo
from warpopt.analysis.attributes.reaching_kernels import ReachingKernels, Setting
from warpopt.analysis.callees.library import ALLOC_SHARED
from warpopt.analysis.calls import is_recursive, leading_to, using_instructions
from warpopt.analysis.openmp import ParallelRegion
from warpopt.analysis.runtime import is_allocation, is_free, runtime_calls
from warpopt.analysis.solver import Solver
from warpopt.ir import (
    I8,
    PTR,
    ArrayType,
    Call,
    Expression,
    Function,
    Module,
    Variable,
    align_to,
    poison,
    space_of,
)
from warpopt.passes.attributor.heap_to_stack import HeapToStack, Verdict, move_to_stack, until_freed
from warpopt.passes.base import Context
from warpopt.remarks import RemarkId, describe
from warpopt.targets import Space

_MAX_PRIVATE_COPY = 256  # Bytes. Beyond that, every thread filling its own costs more than a guard.


def globalized(module: Module) -> list[Call]:
    return [call for call in runtime_calls(module, ALLOC_SHARED) if is_allocation(call)]


def _crosses_threads(region: ParallelRegion, solver: Solver) -> bool:
    """In SPMD mode, and in a nested region, each thread runs the body on its own slots."""
    settings = solver.answer(ReachingKernels, region.call.function)
    return settings is None or any(each.depth == 0 and each.is_generic for each in settings)


def unshared(
    module: Module, solver: Solver, max_bytes: int, used: Counter[Function]
) -> dict[Call, Verdict]:
    """Those that can be on the stack as things stand. Their bytes are added to `used`."""
    found = {}
    for call in globalized(module):
        verdict = solver.answer(HeapToStack, call)
        is_shared = any(_crosses_threads(region, solver) for region in verdict.regions)
        if (
            not verdict.obstacle
            and not is_shared
            and used[call.function] + verdict.size <= max_bytes
        ):
            found[call] = verdict
            used[call.function] += verdict.size
    return found


def read_only(module: Module, solver: Solver, kernel: Function) -> dict[Call, Verdict]:
    """Those of which each thread can keep its own copy, once a generic kernel runs in SPMD mode."""
    found, sequential = {}, frozenset([Setting(kernel, 0)])
    for call in globalized(module):
        if solver.answer(ReachingKernels, call.function) != sequential:
            continue
        verdict, accesses = (
            solver.answer(HeapToStack, call),
            solver.answer(PointerInfo, call).accesses,
        )
        writers = {access.instruction.function for access in accesses if access.is_write}
        writers |= {region.call.function for region in verdict.regions}
        settings = [solver.answer(ReachingKernels, function) for function in writers]
        if (
            not verdict.obstacle
            and verdict.size <= _MAX_PRIVATE_COPY
            and all(s == sequential for s in settings)
        ):
            found[call] = verdict
    return found


def put_on_stack(blocks: dict[Call, Verdict], context: Context) -> None:
    for call, verdict in blocks.items():
        message = f"Moved a globalized variable of {verdict.size} bytes to the stack."
        context.remarks.passed(RemarkId.OMP110, call, message)
        move_to_stack(call, verdict)


def _kernels(call: Call, solver: Solver) -> set[Function]:
    return {each.kernel for each in solver.answer(ReachingKernels, call.function) or ()}


class SharedMemory:
    def __init__(self, module: Module, budget: int) -> None:
        self._module = module
        self._budget = budget
        self._used = Counter[Function]()  # By kernel.
        for variable in module.variables:
            if space_of(variable) == Space.SHARED:
                users = {at.function for at in using_instructions(variable)}
                for function in {each for user in users for each in leading_to(user)}:
                    self._used[function] += align_to(module.layout.size(variable.value_type), 16)

    def obstacle(self, call: Call, solver: Solver) -> str | None:
        size, settings = (
            solver.answer(HeapToStack, call).size,
            solver.answer(ReachingKernels, call.function),
        )
        if not size:
            return "its size is known only at run time"
        if settings is None or not solver.answer(IsMainThreadOnly, call.block):
            return "several threads may each need their own"
        if is_recursive(call.function) or until_freed(call) is None or call.function.is_frozen:
            return "two of it may be live at once"
        if any(self._used[each.kernel] + size > self._budget for each in settings):
            return f"the kernel would need over {self._budget} bytes of shared memory"
        return None

    def take(
        self, kernel: Function, solver: Solver, context: Context, but: Collection[Call] = ()
    ) -> bool:
        """Move all of a kernel's that fit, the smallest first, and say whether there were any."""
        verdicts = {
            call: solver.answer(HeapToStack, call)
            for call in globalized(self._module)
            if call not in but and kernel in _kernels(call, solver)
        }
        chosen = []
        for call in sorted(verdicts, key=lambda call: verdicts[call].size):
            if self.obstacle(call, solver) is None:
                chosen.append(call)
                for each in _kernels(call, solver):
                    self._used[each] += align_to(verdicts[call].size, 16)
        for call in chosen:
            message = (
                f"Moved a globalized variable to {verdicts[call].size} bytes of shared memory."
            )
            context.remarks.passed(RemarkId.OMP111, call, message)
            self._move(call, verdicts[call])
        return bool(chosen)

    def _move(self, call: Call, verdict: Verdict) -> None:
        module, type_ = self._module, ArrayType(verdict.size, I8)
        variable = module.add(
            Variable(module.names.fresh(f"{call.name}.shared"), type_, Space.SHARED)
        )
        variable.linkage, variable.trailer = "internal", f", align {verdict.align}"
        variable.initializer = poison(type_)
        for at in call.function.instructions():
            if is_free(at) and decompose(at.operands[0], module.layout).base is call:
                at.erase()
        call.replace_with(Expression(PTR, "addrspacecast", [variable]))


def explain_globalized(
    module: Module, solver: Solver, shared: SharedMemory, context: Context
) -> None:
    for call in globalized(module):
        function = call.function
        is_called = function.is_kernel or any(each.is_kernel for each in leading_to(function))
        if "cold" in function.attributes or (module.kernels and not is_called):
            continue
        verdict = solver.answer(HeapToStack, call)
        not_private = verdict.obstacle or (
            "other threads use it" if verdict.regions else "it is too large"
        )
        not_shared = shared.obstacle(call, solver) or "all threads run its function"
        message = (
            "A variable stays globalized, which is slow. It cannot be on the stack, because "
            f"{not_private}, nor in shared memory, because {not_shared}."
        )
        context.remarks.missed(
            RemarkId.OMP112,
            call,
            message,
            "Make it smaller or `firstprivate`, or keep its address to this thread.",
        )
        if isinstance(verdict.at, Call) and not ParallelRegion.of(verdict.at):
            message = f"The address of a globalized variable may be kept by {describe(verdict.at)}."
            fix = "If it is not, mark that parameter `__attribute__((noescape))`."
            context.remarks.missed(RemarkId.OMP113, verdict.at, message, fix)
