"""Give an access whose pointer may be in either of several spaces a copy for each space.

Before:  %p = select i1 %is_hot, ptr %in_shared, ptr %in_global
         %v = load float, ptr %p
After:   %v = if %is_hot: load float, ptr addrspace(3) %in_shared
              else:       load float, ptr addrspace(1) %in_global

This undoes LLVM's sinking of the two branches' accesses, which knows nothing of spaces. Each
pointer that is merged must have a proved space. Just one copy runs, so even an atomic may be split.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from warpopt.analysis.dominators import dominators
from warpopt.analysis.merges import Kinds, has_merges
from warpopt.analysis.spaces import GenericAccess, Spaces, matrix_spaces
from warpopt.ir import Argument, Function, Instruction, Load, Module, Value
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.spaces.conversion import convert, space_obstacle
from warpopt.passes.splitting import Run, Splitter, find_runs
from warpopt.remarks import RemarkId, describe
from warpopt.targets import Space

_LENT = '"nvvm.grid_constant"'


@dataclass(frozen=True)
class SplitMixedAccesses(ModulePass):
    """Split an access through a phi or select of pointers into one for each address space."""

    name = "split-mixed-accesses"
    spends_registers = True

    max_branches: int = 16  # For the accesses through one phi or select.

    def run(self, module: Module, context: Context) -> None:
        functions = [f for f in module.definitions if not f.is_frozen and has_merges(f)]
        if not functions:
            return
        spaces = context.analyses.spaces
        plans = [(function, *self._plan(function, spaces)) for function in functions]
        for function, kinds, runs in plans:
            if runs:
                _split(function, kinds, runs, context)

    def _plan(self, function: Function, spaces: Spaces) -> tuple[Kinds[int], list[Run]]:
        def space_of_leaf(leaf: Value) -> int:
            if isinstance(leaf, Argument) and function.is_kernel and _LENT in leaf.attributes:
                return Space.PARAM
            return spaces.of(leaf, function) or Space.GENERIC

        kinds = Kinds(function, space_of_leaf)
        if not any(map(kinds.is_mixed, kinds.derived)):
            return kinds, []
        positions = {
            access.instruction: access.position
            for access in spaces.accesses(function)
            if _can_split(access, kinds, spaces)
        }
        runs = [run for block in dominators(function).order for run in find_runs(block, positions)]
        branches = Counter(kinds.last_merge(run.base) for run in runs)
        return kinds, [r for r in runs if branches[kinds.last_merge(r.base)] <= self.max_branches]


def _can_split(access: GenericAccess, kinds: Kinds[int], spaces: Spaces) -> bool:
    if not kinds.is_mixed(access.pointer) or matrix_spaces(access.instruction):
        return False  # A whole warp must come to one and the same matrix instruction.
    is_read = isinstance(access.instruction, Load) and access.instruction.is_simple
    return all(
        is_read if space == Space.PARAM else space and not space_obstacle(access, space, spaces)
        for space in kinds.of(access.pointer)
    )


def _split(function: Function, kinds: Kinds[int], runs: list[Run], context: Context) -> None:
    for run in runs:
        first = next(iter(run.offsets))
        listed = " and ".join(Space(space).name.lower() for space in kinds.of(run.base))
        message = f"Split {describe(first)} for {listed} memory."
        context.remarks.passed(RemarkId.ACCESS_SPLIT, first, message)
    splitter = Splitter(kinds)
    splitter.prepare(run.base for run in runs)
    plan = []
    for run in runs:
        for (copy, position), space in splitter.branch(run):
            assert isinstance(copy, Instruction)
            if space != Space.PARAM:  # Codegen finds that by itself.
                plan.append((GenericAccess(copy, position), space))
    splitter.finish()
    convert(function, plan)
    context.request_cleanup(function)
