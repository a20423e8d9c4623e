"""Copy each by-value kernel parameter to the stack at once.

Before:  define ptx_kernel void @k(ptr byval(%S) align 8 %s) {
           %x = load i32, ptr %s
After:     %s.copy = alloca %S, align 8
           %s.param = addrspacecast ptr %s to ptr addrspace(101)
           call void @llvm.memcpy.p0.p101.i64(ptr align 8 %s.copy, ptr addrspace(101) align 8 ...)
           %x = load i32, ptr %s.copy

O3 can then try to take the copy apart. Where it fails, a parameter that needed no copy has one,
so no preset holds this pass. A grid constant is left alone: its address is part of its meaning.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.ir import Module
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.byval.parameters import byval_parameters, has_param_casts
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx


@dataclass(frozen=True)
class CopyByvalArgs(ModulePass):
    """Copy each by-value kernel parameter to the stack, for O3 to take apart. It can do harm."""

    name = "nvptx-copy-byval-args"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        analysis = context.analyses.pointer_uses
        for kernel in module.kernels:
            for parameter in byval_parameters(kernel):
                uses = analysis.uses_of(parameter.argument)
                if parameter.is_lent:
                    reason = "it is a grid constant"
                elif has_param_casts(uses):
                    reason = "it is already read through parameter space"
                else:
                    parameter.copy_to_stack(uses, from_param_space=True)
                    message = f"Copied {parameter} to the stack."
                    context.remarks.passed(RemarkId.PARAM_COPIED_EARLY, kernel, message)
                    continue
                message = f"Left {parameter} alone: {reason}."
                context.remarks.missed(RemarkId.PARAM_NOT_LOWERED, kernel, message, fix=None)
