"""Read global memory that nothing writes during the launch through the non-coherent cache.

Before:  %x = load float, ptr %in
After:   %x = load float, ptr %in, !invariant.load !{}        ; ld.global.nc

"No store comes before it" is not enough, since that cache is not refreshed at all. No write of any
thread may alias the load, and the launch must have no atomic, volatile access, fence or unknown
call by which another agent could hand it data.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from warpopt.analysis.calls import called_from
from warpopt.analysis.effects import Sync, effects_of, exact_callee
from warpopt.analysis.launches import Launch
from warpopt.analysis.origins import object_space
from warpopt.analysis.spaces import Spaces, sources
from warpopt.ir import Argument, Function, Instruction, Load, Module, space_of
from warpopt.ir.search import instructions_of
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.fixes import restrict_fix
from warpopt.remarks import RemarkId, counted, describe
from warpopt.targets import Nvptx, Space

_MARK = "invariant.load"


@dataclass(frozen=True)
class MarkInvariantLoads(ModulePass):
    """Read global memory that nothing writes during the launch with `ld.global.nc`."""

    name = "nvptx-mark-invariant-loads"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        spaces = context.analyses.spaces
        verdicts: dict[Load, bool] = {}  # A load in a callee must be invariant in every kernel.
        unsure: set[Function] = set()
        for launch in spaces.launches:
            if launch.is_pooled:
                unsure.update(launch.functions)
                message = "No load is proved invariant: too many kernels share its callees."
                for kernel in launch.kernels:
                    context.remarks.analysis(RemarkId.LOAD_NOT_INVARIANT, kernel, message)
            elif signal := _first_signal(launch):
                unsure.update(launch.functions)
                message = (
                    f"No load is proved invariant: {describe(signal)} may let in other writes."
                )
                context.remarks.analysis(RemarkId.LOAD_NOT_INVARIANT, signal, message)
            else:
                _judge(launch.kernels[0], spaces, verdicts, context)
        marked = Counter[Function]()
        for load, is_invariant in verdicts.items():
            if is_invariant and load.function not in unsure and not spaces.is_open(load.function):
                load.set_metadata(_MARK, module.metadata.add("!{}"))
                marked[load.function] += 1
        for function, count in marked.items():
            message = (
                f"Marked {counted(count, 'load')} of memory that nothing writes during the launch."
            )
            context.remarks.passed(RemarkId.LOADS_INVARIANT, function, message)


def _first_signal(launch: Launch) -> Instruction | None:
    for function in launch.functions:
        for instruction in function.instructions():
            sync = effects_of(instruction).sync
            if sync is not Sync.NONE and Sync.SIGNAL in sync and not exact_callee(instruction):
                return instruction
    return None


def _judge(kernel: Function, spaces: Spaces, verdicts: dict[Load, bool], context: Context) -> None:
    blocked: dict[Instruction, list[Load]] = {}
    for function in called_from([kernel]):
        for load in instructions_of(function, "load"):
            if not isinstance(load, Load) or not _is_candidate(load):
                continue
            is_global = {
                object_space(each) for each in spaces.points_to(kernel).origins(load.pointer)
            } == {Space.GLOBAL}
            if writer := is_global and spaces.clobbers(kernel).writer(load):
                blocked.setdefault(writer, []).append(load)
            verdicts[load] = verdicts.get(load, True) and is_global and not writer
    for writer, loads in blocked.items():
        count = counted(len(loads), "load")
        message = f"{count} cannot be invariant: {describe(writer)} may write there."
        fix = next(filter(None, (restrict_fix(load, writer) for load in loads)), None)
        context.remarks.missed(RemarkId.LOAD_NOT_INVARIANT, loads[0], message, fix)


def _is_candidate(load: Load) -> bool:
    if _MARK in load.metadata or load.function.is_frozen:
        return False
    if space_of(load.pointer) not in (Space.GENERIC, Space.GLOBAL):
        return False
    return not load.function.is_kernel or not all(  # Codegen marks these itself.
        isinstance(source, Argument)
        and "noalias" in source.attributes
        and "readonly" in source.attributes
        for source in sources(load.pointer)
    )
