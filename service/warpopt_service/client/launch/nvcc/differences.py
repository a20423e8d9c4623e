"""Finds files that clang accepts, but that would not mean or link as they do under nvcc."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from warpopt_service.client.launch.listing import Arguments
from warpopt_service.client.launch.nvcc.options import UntranslatableError

# We cannot define these, or libraries would use features that only nvcc has.
_UNDEFINED = (
    "__NVCC__",
    "__CUDACC_RDC__",
    "__CUDACC_EXTENDED_LAMBDA__",
    "__CUDACC_RELAXED_CONSTEXPR__",
)
_CONDITION = re.compile(rb"^[ \t]*#[ \t]*(?:el)?if(?:\\\r?\n|.)*", re.MULTILINE)
_ASKS_FOR_CLANG = re.compile(rb"\b__(clang|CUDA)__\b")
_DEVICE_LAUNCH = re.compile(rb"^\.extern .*\b(__cudaCDP\w*|cuda)LaunchDevice", re.MULTILINE)


def check_sources(paths: Iterable[Path], preprocess: Arguments) -> None:
    macros = [name.encode() for name in _UNDEFINED if f"-D{name}" in preprocess]
    for path in paths:
        text = path.read_bytes()
        if any(name in text for name in macros) and not _ASKS_FOR_CLANG.search(text):
            conditions = b"\n".join(_CONDITION.findall(text))
            for name in (each.decode() for each in macros if each in conditions):
                raise UntranslatableError(f"{path} tests {name}, and has no case for clang")


def check_ptx(path: Path) -> None:
    if _DEVICE_LAUNCH.search(path.read_bytes()):
        raise UntranslatableError("a kernel launches another")
