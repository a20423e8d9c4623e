"""Take back a false promise that clang makes about shared variables under `-g`.

Before:  define internal void @k_omp_outlined_debug__(..., ptr noalias %shared)
After:   define internal void @k_omp_outlined_debug__(..., ptr %shared)

Other threads write those variables through their own copies of the pointer. With `noalias`, LLVM
moves loads of them across barriers and critical sections. So this must run before LLVM does.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.openmp import is_openmp
from warpopt.ir import Module
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId


@dataclass(frozen=True)
class DropDebugNoalias(ModulePass):
    """Take `noalias` off the variables that an OpenMP region captures, where `-g` put it."""

    name = "openmp-drop-debug-noalias"
    is_required = True

    def run(self, module: Module, context: Context) -> None:
        outlined = [function for function in module.definitions if "_debug__" in function.name]
        for function in outlined if outlined and is_openmp(module) else ():
            marked = [a for a in function.arguments if "noalias" in a.attributes]
            for argument in marked:
                argument.attributes = argument.attributes.minus("noalias")
            if marked:
                message = "Took `noalias` off its arguments, since other threads share them."
                context.remarks.passed(RemarkId.NOALIAS_DROPPED, function, message)
