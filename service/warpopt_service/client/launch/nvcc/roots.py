"""nvcc's -prec-sqrt=true, which clang has no flag for.

libdevice asks `__nvvm_reflect("__CUDA_PREC_SQRT")`, in `sqrtf`, `hypotf`, `normf` and others. LLVM
answers 0, and so they use the hardware's approximation.
"""

from __future__ import annotations

import re

from warpopt_service.client.launch.listing import Arguments

# It mends `sqrtf` even where clang runs alone, and tells us to mend the others.
MACRO = "__nv_sqrtf=__nv_fsqrt_rn"

_QUESTION = re.compile(rb'^(@[\w.]+) = [^\n]* c"__CUDA_PREC_SQRT\\00"', re.MULTILINE)


def answered(step: Arguments, module: bytes) -> bytes:
    """The IR of a device step, with libdevice's question answered as nvcc would."""
    if MACRO in step:
        for name in _QUESTION.findall(module):
            call = rb"= (?:tail )?call i32 @__nvvm_reflect\(ptr %b\)(?: #\d+)?" % re.escape(name)
            module = re.sub(call, b"= add i32 0, 1", module)
    return module
