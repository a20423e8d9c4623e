"""Finds files that clang accepts, but that would not mean or link as they do under nvcc."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from warpopt_service.client.launch.nvcc.options import UntranslatableError

# We cannot define these, or libraries would use features that only nvcc has.
_ASKS_FOR_NVCC = re.compile(rb"^[ \t]*#[ \t]*(?:el)?if(?:.|\\\r?\n)*?\b__NVCC__\b", re.MULTILINE)
_ASKS_FOR_CLANG = re.compile(rb"\b__(clang|CUDA)__\b")
_DEVICE_LAUNCH = re.compile(rb"^\.extern .*\b(__cudaCDP\w*|cuda)LaunchDevice", re.MULTILINE)


def check_sources(paths: Iterable[Path]) -> None:
    for path in paths:
        text = path.read_bytes()
        if b"__NVCC__" in text and _ASKS_FOR_NVCC.search(text) and not _ASKS_FOR_CLANG.search(text):
            raise UntranslatableError(f"{path} tests __NVCC__, and has no case for clang")


def check_ptx(path: Path) -> None:
    if _DEVICE_LAUNCH.search(path.read_bytes()):
        raise UntranslatableError("a kernel launches another")
