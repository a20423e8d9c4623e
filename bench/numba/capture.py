"""Writes the NVVM IR of the Numba corpus anew. It needs numba-cuda, but no GPU."""

from __future__ import annotations

import importlib
import json
from contextlib import ExitStack
from unittest import mock

from numba import cuda

from bench.numba.corpus import KERNELS, Kernel
from warpopt.job import Job
from warpopt.numba.hooks import add_hooks


def capture(kernel: Kernel) -> Job:
    """What `warpopt.numba` asks for. Its module is the one that libNVVM would be given."""
    dispatcher = getattr(importlib.import_module("bench.corpus.numba.kernels"), kernel.name)
    assert dispatcher.targetoptions["fastmath"] == kernel.is_fast_math, kernel.name
    session = mock.Mock(**{"compile.return_value": ""})
    with ExitStack() as undo:
        add_hooks(session, undo)
        signature = f"void({kernel.signature})"
        cuda.compile_ptx(dispatcher.py_func, signature, fastmath=kernel.is_fast_math, cc=(9, 0))
    job: Job = session.compile.call_args.args[0]
    assert not job.link, f"{kernel.name} must be one module"
    return job


def main() -> None:
    for kernel in KERNELS.values():
        job = capture(kernel)
        assert isinstance(job.module, str)
        kernel.path.write_text(job.module)
        fields = {"fp": job.fp, "assume": job.assume, "options": job.options}
        kernel.fields_path.write_text(json.dumps(fields) + "\n")


if __name__ == "__main__":
    main()
