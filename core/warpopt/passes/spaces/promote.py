"""Access memory through its own address space, wherever a generic pointer's space is proved.

Before:  %row = load ptr, ptr addrspace(1) %table
         %cell = getelementptr float, ptr %row, i64 %i
         store float 1.0, ptr %cell
After:   %row.global = addrspacecast ptr %row to ptr addrspace(1)
         %cell.global = getelementptr float, ptr addrspace(1) %row.global, i64 %i
         store float 1.0, ptr addrspace(1) %cell.global

`analysis.points_to` has the proof. The accesses themselves are rewritten, since AMDGPU's codegen
infers nothing. What NVPTX's codegen will infer is left to it, but it infers nothing for the
matrix intrinsics.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from warpopt.ir import (
    Module,
)
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.spaces.conversion import convert, space_obstacle
from warpopt.remarks import RemarkId
from warpopt.targets import Amdgpu, Space


@dataclass(frozen=True)
class PromotePointers(ModulePass):
    """Access memory through its own address space, wherever a generic pointer's is proved."""

    name = "promote-pointers"
    replaces = "amdgpu-promote-kernel-arguments"

    def run(self, module: Module, context: Context) -> None:
        spaces = context.analyses.spaces
        plans = {
            function: [
                (access, space)
                for access in spaces.accesses(function)
                if (space := spaces.of_access(access)) and not space_obstacle(access, space, spaces)
            ]
            for function in module.definitions
            if not function.is_frozen and spaces.launches_of(function)
        }
        for function, plan in plans.items():
            if plan:
                convert(function, plan)
                counts = Counter(Space(space).name.lower() for _, space in plan)
                listed = ", ".join(f"{count} {name}" for name, count in counts.items())
                message = f"Made generic accesses specific: {listed}."
                context.remarks.passed(RemarkId.POINTERS_PROMOTED, function, message)


@dataclass(frozen=True)
class PromoteKernelArguments(PromotePointers):
    """`promote-pointers`, under the name of LLVM's pass for AMDGPU."""

    name = "amdgpu-promote-kernel-arguments"
    target = Amdgpu
