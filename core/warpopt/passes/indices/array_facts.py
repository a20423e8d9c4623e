"""State in the IR what Numba's calling convention promises of a kernel's arrays.

Before:  define void @kernel(..., i64 %a.shape, i64 %a.stride)
After:   define void @kernel(..., i64 range(i64 0, 2^61) %a.shape, i64 %a.stride)

Numba keeps every variable on the stack, so the pass also asks for `resimplify`. The passes on
indices then see each loop in registers, and before LLVM has unrolled it.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.numba import array_extents, numba_functions
from warpopt.analysis.ranges import range_at
from warpopt.ir import I64, Integer, Module
from warpopt.passes.base import Context, ModulePass


@dataclass(frozen=True)
class NumbaArrayFacts(ModulePass):
    """Mark the sizes and shapes of a Numba kernel's arrays as not negative."""

    name = "numba-array-facts"

    def run(self, module: Module, context: Context) -> None:
        for function in numba_functions(module):
            if function.is_frozen:
                continue
            context.request_resimplification(function)
            extents = array_extents(function) if function.is_kernel else {}
            for argument, extent in extents.items():
                low, high = range_at(argument, function.entry).meet(extent)
                stated = f"range(i64 {low}, {Integer(I64, high + 1).value})"
                argument.attributes = argument.attributes.minus("range").plus(stated)
