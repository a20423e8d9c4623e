"""Finds files that clang accepts, but that would not mean or link as they do under nvcc."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from warpopt_service.client.launch.nvcc.options import UntranslatableError

# We cannot define these, or libraries would use features that only nvcc has.
_ASKS_FOR_NVCC = re.compile(rb"^[ \t]*#[ \t]*(?:el)?if(?:.|\\\r?\n)*?\b__NVCC__\b", re.MULTILINE)
_ASKS_FOR_CLANG = re.compile(rb"\b__(clang|CUDA)__\b")
_LLVM_OPENMP = re.compile(rb"\0(__kmpc_\w+|omp_init_(nest_)?lock)\0")  # Locks differ in size.
_PARALLEL = re.compile(rb"^[ \t]*#[ \t]*pragma[ \t]+omp[ \t]+parallel\b", re.MULTILINE)
_DEVICE_LAUNCH = re.compile(rb"^\.extern .*\b(__cudaCDP\w*|cuda)LaunchDevice", re.MULTILINE)


def check_sources(paths: Iterable[Path], home: Path) -> None:
    for path in paths:
        if path.is_relative_to(home) or path.is_relative_to("/usr") or not path.is_file():
            continue
        text = path.read_bytes()
        if b"__NVCC__" in text and _ASKS_FOR_NVCC.search(text) and not _ASKS_FOR_CLANG.search(text):
            raise UntranslatableError(f"{path} tests __NVCC__, and has no case for clang")


def check_ptx(path: Path) -> None:
    if _DEVICE_LAUNCH.search(path.read_bytes()):
        raise UntranslatableError("a kernel launches another")


def check_openmp(path: Path) -> None:
    """The object is what decides. The source often tells as much, and spares the compile."""
    text = path.read_bytes() if path.is_file() else b""
    if _PARALLEL.search(text) or _LLVM_OPENMP.search(text):
        raise UntranslatableError("its host code would need LLVM's OpenMP runtime in the link")
