"""The figures of PTX that any compiler made, from the ptxas of this machine."""

from __future__ import annotations

import re
from pathlib import Path

from warpopt import Kernel, Result
from warpopt.errors import BackendError, MissingToolError, TargetError, clip
from warpopt.symbols import demangle

_VERSION_FIRST = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s|//.*|/\*(?s:.*?)\*/)*+\.version\s")
_TARGET = re.compile(r"^[ \t]*\.target\s+(\w+)", re.MULTILINE)
_LINE = re.compile(r"ptxas module\.ptx, line (\d+); ")


def is_ptx(name: str, content: bytes) -> bool:
    return Path(name).suffix.lower() == ".ptx" or _VERSION_FIRST.match(content) is not None


def measure(content: bytes, arch: str) -> Result:
    """For `arch`, or else for the processor that the PTX names."""
    from warpopt.reading import formats  # Late: most runs have no PTX.
    from warpopt.targets.nvptx import toolkit

    ptx = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    if not (target := _TARGET.search(ptx)):
        kind = formats.identify(content)
        seems = f" It looks like {kind.name}." if kind else ""
        raise TargetError(f"It has no `.target` line, and so is not PTX in UTF-8.{seems}")
    processor = arch or target[1]
    if not re.fullmatch(r"sm_[0-9]{2,3}[a-z]?", processor):
        raise TargetError(f"PTX needs a processor such as sm_90, not '{clip(processor)}'.")
    try:
        assembled = toolkit.assemble(ptx, processor)
    except MissingToolError:
        raise MissingToolError(
            "The figures of PTX need ptxas on this machine. Install the `nvidia` extra "
            "(in a checkout: pip install '.[nvidia]'), or set CUDA_HOME to a CUDA toolkit."
        ) from None
    except BackendError as error:
        place = _LINE.search(error.message)
        message = _LINE.sub(r"line \1: ", error.message)
        raise BackendError(message, line=int(place[1]) if place else None) from None
    kernels = [
        Kernel(
            name=name,
            demangled=demangle(name),
            local_bytes=usage.stack_bytes,
            shared_bytes=assembled.shared_bytes[name],
            generic_accesses=0,  # It has no budget.
            registers=usage.registers,
            spill_bytes=usage.spill_bytes,
        )
        for name, usage in sorted(assembled.usage.items())
    ]
    return Result(kernels=kernels, versions={"ptxas": toolkit.ptxas_version()})
