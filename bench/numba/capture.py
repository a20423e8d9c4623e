"""Writes the NVVM IR of the Numba corpus anew. It needs numba-cuda, but no GPU."""

from __future__ import annotations

import importlib
from unittest import mock

from numba import cuda
from numba.cuda.cudadrv import nvvm

from bench.numba.corpus import KERNELS, Kernel


def capture(kernel: Kernel) -> str:
    """The module that libNVVM is given."""
    dispatcher = getattr(importlib.import_module("bench.corpus.numba.kernels"), kernel.name)
    assert dispatcher.targetoptions["fastmath"] == kernel.is_fast_math, kernel.name
    with mock.patch.object(nvvm, "compile_ir", return_value=b"") as compile_ir:
        signature = f"void({kernel.signature})"
        cuda.compile_ptx(dispatcher.py_func, signature, fastmath=kernel.is_fast_math, cc=(9, 0))
    [module] = compile_ir.call_args.args[0]
    return str(nvvm.llvm_replace(module))


if __name__ == "__main__":
    for each in KERNELS.values():
        each.path.write_text(capture(each))
