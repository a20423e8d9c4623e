"""Take casts to parameter space out where codegen would miscompile them.

Before:  %s.param = addrspacecast ptr %s to ptr addrspace(101)
         %at = select i1 %c, ptr addrspace(101) %s.param, ptr addrspace(101) %field
After:   %at = select i1 %c, ptr %s, ptr %field

O3 builds such shapes from the early copy's cast. Codegen may then copy the parameter to the
stack and still read it with `ld.param`. The pipeline gets this pass by itself where it needs it.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.ir import Module
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.byval.comparisons import uses_without_comparisons
from warpopt.passes.byval.parameters import (
    byval_parameters,
    has_param_casts,
    is_read_in_place,
    remove_param_casts,
)
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx


@dataclass(frozen=True)
class RepairParamCasts(ModulePass):
    """Take casts to parameter space out where codegen would miscompile them."""

    name = "nvptx-repair-param-casts"
    is_required = True
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        analysis = context.analyses.pointer_uses
        for kernel in module.kernels:
            uses = [
                uses_without_comparisons(p.argument, analysis) for p in byval_parameters(kernel)
            ]
            if all(is_read_in_place(each) for each in uses if has_param_casts(each)):
                continue
            if remove_param_casts(kernel):
                message = "Made the pointers into parameter space generic."
                context.remarks.passed(RemarkId.PARAM_CAST_REMOVED, kernel, message)
            else:
                message = "A pointer into parameter space is used in a way that is not understood."
                context.remarks.missed(RemarkId.PARAM_NOT_LOWERED, kernel, message, fix=None)
