"""Puts a fix in the words of the language that the kernel was written in.

Passes word their fixes for CUDA and HIP. Those that Python has no counterpart of are dropped.
"""

from __future__ import annotations

import re
from enum import Enum, auto

from warpopt.analysis.numba import numba_functions
from warpopt.ir import Module


class FrontEnd(Enum):
    OTHER = auto()
    NUMBA = auto()
    TRITON = auto()


# Each fix that has the phrase is replaced. The first match counts.
_FIXES = {
    FrontEnd.NUMBA: {
        "`static const`": "Make it a global array, and read it with `cuda.const.array_like`.",
        "#pragma unroll": "Write the loop's turns out, or use `cuda.shared.array`.",
        "in shared memory": "Use `cuda.shared.array`, or index it with constants only.",
        "`printf`": "`print` takes its arguments on the stack. Remove it when you are done.",
        "`__forceinline__`": "Give the device function `forceinline=True`, or pass it values.",
        "launch bounds": "Keep fewer values live, or relax `max_registers` or `launch_bounds`.",
    },
    FrontEnd.TRITON: {
        "`printf`": "`tl.device_print` uses the stack. Remove it when you are done.",
        "-DNDEBUG": "Run without `debug=True` and TRITON_DEBUG, which turn assertions on.",
        "`__noinline__`": "Remove `noinline=True` from the function's `triton.jit`.",
        "fewer values live": "Use smaller blocks, or raise `num_warps`.",
    },
}
_ONLY_IN_C = re.compile(r"`(static|const|volatile|__\w+)|__builtin|#pragma|pointer|reference|asm")


def front_end_of(module: Module) -> FrontEnd:
    """Ask before optimizing, which removes the signs."""
    if any(variable.name == "global_smem" for variable in module.variables):
        return FrontEnd.TRITON
    return FrontEnd.NUMBA if numba_functions(module) else FrontEnd.OTHER


def reworded(fix: str | None, front_end: FrontEnd) -> str | None:
    if fix is None or front_end is FrontEnd.OTHER:
        return fix
    for phrase, replacement in _FIXES[front_end].items():
        if phrase in fix:
            return replacement
    return None if _ONLY_IN_C.search(fix) else fix
