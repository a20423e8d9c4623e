"""The two ways from a Numba kernel's IR to PTX."""

from __future__ import annotations

from collections.abc import Callable
from importlib import metadata
from typing import Literal

import warpopt
from bench import tools
from bench.numba.corpus import PROCESSOR, Kernel
from warpopt.result import Result


def libnvvm(kernel: Kernel) -> str:
    """Through numba-cuda's own call. Kept until the kernel or either's version changes."""
    try:
        versions = [metadata.version(name) for name in ("numba-cuda", "nvidia-nvvm")]
    except metadata.PackageNotFoundError as error:
        raise tools.MissingProgramError(f"{error.name} is missing. {tools.INSTALL_EXTRA}") from None
    recipe = kernel.ir, kernel.is_fast_math, PROCESSOR, versions
    return tools.kept(f"{kernel.name}.ptx", recipe, lambda: _run_libnvvm(kernel))


def _run_libnvvm(kernel: Kernel) -> str:
    from numba.cuda.cudadrv import nvvm  # Late: it is slow to import.

    arch = PROCESSOR.replace("sm", "compute")
    ptx: bytes = nvvm.compile_ir(kernel.ir, fastmath=kernel.is_fast_math, opt=3, arch=arch)
    return ptx.decode().rstrip("\0")


def compile_(kernel: Kernel, emit: Literal["ir", "asm"]) -> Result:
    """As `warpopt.numba` does it, with no promise from the user."""
    return warpopt.compile(kernel.ir, arch=PROCESSOR, emit=[emit], **kernel.fields)


def ours(kernel: Kernel) -> str:
    return compile_(kernel, "asm").ptx or ""


COMPILERS: dict[str, Callable[[Kernel], str]] = {"libnvvm": libnvvm, "ours": ours}
