"""Let `atomicAdd_block`, `atomicMax_system` and their like name their address space.

Before:  %old = call i32 @llvm.nvvm.atomic.add.gen.i.sys.i32.p0(ptr %p, i32 %v)
After:   %old = call i32 asm "atom.sys.global.add.u32 $0, [$1], $2;" (ptr addrspace(1) %p, i32 %v)

The instruction is the one that codegen would select, with the space that `analysis.spaces` proves.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from warpopt.ir import Builder, Call, Function, Module
from warpopt.passes import ptx_atomics
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx

_SCOPED = re.compile(
    r"llvm\.nvvm\.atomic\.(?P<operation>[a-z]+)\.gen\.[if]\.(?P<scope>cta|sys)"
    r"\.(?P<type>[if](32|64))\.p0"
)
_INTEGER_TYPES = {"add": "u", "inc": "u", "dec": "u", "min": "s", "max": "s"}  # The rest take bits.


@dataclass(frozen=True)
class NameAtomicSpaces(ModulePass):
    """Let the atomic intrinsics of block and system scope name their address space."""

    name = "nvptx-name-atomic-spaces"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        declared = (function for function in module.functions if _SCOPED.fullmatch(function.name))
        calls = [call for each in declared for call in each.calls() if not call.function.is_frozen]
        plans: dict[Function, dict[Call, int]] = {}
        for call in calls:
            space = context.analyses.spaces.of(call.arguments[0], call.function)
            if space in ptx_atomics.SPACES:
                plans.setdefault(call.function, {})[call] = space
        for function, plan in plans.items():
            message = f"Made {counted(len(plan), 'scoped atomic')} specific."
            context.remarks.passed(RemarkId.POINTERS_PROMOTED, function, message)
            for call, space in plan.items():
                _replace(call, space)


def _replace(call: Call, space: int) -> None:
    parts, builder = _SCOPED.fullmatch(call.intrinsic), Builder.before(call)
    assert parts is not None
    type_ = parts["type"].replace("i", _INTEGER_TYPES.get(parts["operation"], "b"))
    pointer, *values = call.arguments
    pointer = builder.to_space(pointer, space)
    operation = f"{parts['operation']}.{type_}"
    call.replace_with(ptx_atomics.atom(builder, [parts["scope"]], operation, pointer, *values))
