"""Answer the runtime's queries when compiling, or make each only once in a function."""

from __future__ import annotations

from warpopt.analysis.attributes.reaching_kernels import NESTED, ReachingKernels, Setting
from warpopt.analysis.callees.openmp import (
    INIT,
    THREAD_ID,
    OmpTrait,
    omp_calls,
    omp_entry,
    omp_names,
)
from warpopt.analysis.openmp import omp_kernel
from warpopt.analysis.runtime import runtime_calls, runtime_name
from warpopt.analysis.solver import Solver
from warpopt.ir import Argument, Call, Function, Instruction, Integer, IntType, Module
from warpopt.passes.base import Context
from warpopt.remarks import RemarkId

_MODE, _IS_MAIN = "__kmpc_is_spmd_exec_mode", "__kmpc_is_generic_main_thread_id"
# The answer outside any region, in an outermost one, and in a nested one. None is not known.
_BY_DEPTH: dict[str, tuple[int | None, int | None, int | None]] = {
    "omp_get_level": (0, 1, None),
    "__kmpc_parallel_level": (0, 1, None),
    "omp_get_active_level": (0, None, None),
    "omp_in_parallel": (0, None, None),
    "omp_get_thread_num": (0, None, 0),
    "__kmpc_global_thread_num": (0, None, 0),
    "omp_get_num_threads": (1, None, 1),
}


def _queries(module: Module, *names: str) -> list[Call]:
    if omp_calls(module, OmpTrait.HIDES_LEVEL):
        return []
    calls = filter(omp_entry, runtime_calls(module, *names))
    return [
        c
        for c in calls
        if isinstance(c.type, IntType) and not c.function.is_frozen and c.tail != "musttail"
    ]


def fold_queries(module: Module, solver: Solver, context: Context) -> None:
    answers = {
        call: {_answer(call, each) for each in solver.answer(ReachingKernels, call.function) or ()}
        for call in _queries(module, _MODE, _IS_MAIN, *_BY_DEPTH)
    }
    for call, found in answers.items():
        if len(found) == 1 and (answer := found.pop()) is not None:
            assert isinstance(call.type, IntType)
            context.remarks.passed(
                RemarkId.OMP180, call, f"Replaced {call.callee.name} with {answer}."
            )
            call.replace_with(Integer(call.type, answer))


def _answer(call: Call, setting: Setting) -> int | None:
    name = call.callee.name
    if name == _MODE:
        return int(not setting.is_generic)
    if name != _IS_MAIN:
        return _BY_DEPTH[name][min(setting.depth, NESTED)]
    if not setting.is_generic:
        return 0
    asks_of_itself = all(runtime_name(argument) == THREAD_ID for argument in call.arguments)
    return 1 if asks_of_itself and setting.depth == 0 else None  # It may run a region alone.


def merge_queries(module: Module, context: Context) -> None:
    groups: dict[tuple[Function, str], list[Call]] = {}
    for call in _queries(module, *omp_names(OmpTrait.STABLE)):
        groups.setdefault((call.function, call.callee.name), []).append(call)
    for (function, name), calls in groups.items():
        kernel = omp_kernel(function)
        movable = (
            c for c in calls if not any(isinstance(a, Instruction | Argument) for a in c.arguments)
        )
        kept = next(movable, None)
        if len(calls) < 2 or kept is None or _starts_a_kernel(function) != bool(kernel):
            continue
        block = kernel.start if kernel else function.entry  # After the runtime has been set up.
        first = next(at for at in block if at.opcode not in ("phi", "alloca"))
        if first is not kept:
            block.insert(kept, before=first)
        for call in calls:
            if call is not kept:
                call.replace_with(kept)
        context.remarks.passed(
            RemarkId.OMP170, kept, f"Made {len(calls)} calls of {name} into one."
        )


def _starts_a_kernel(function: Function) -> bool:
    return function.is_kernel or any(runtime_name(at) == INIT for at in function.instructions())
