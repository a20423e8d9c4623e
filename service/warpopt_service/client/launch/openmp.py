"""The flags that an OpenMP offload build needs on top of its own."""

from __future__ import annotations

import re
from pathlib import Path

from warpopt_service.client.launch import steps
from warpopt_service.client.launch.listing import Arguments, Listing

# LLVM's OpenMP pass runs again in the link, and these stages of it are wrong on our output.
_LINK_FLAGS = tuple(
    word
    for stage in ("spmdization", "deglobalization", "folding")
    for word in ("-Xoffload-linker", f"-mllvm=-openmp-opt-disable-{stage}")
)
_RUNTIME = re.compile(r"-fopenmp(=.*)?|(-l|.*/lib)(omp|omptarget|gomp|iomp5)(\.[\w.]+)?")


def compile_flags(words: list[str], listing: Listing) -> Arguments:
    """Without LTO, clang links the runtime into NVIDIA's IR, where our pass can do nothing."""
    is_needed = any(steps.is_openmp(step) and "-S" in step for step in listing.steps)
    is_embedded = any(w.startswith("-fembed-offload-object=") for s in listing.steps for w in s)
    return (
        ("-foffload-lto",) if is_needed and is_embedded and "-fno-offload-lto" not in words else ()
    )


def link_flags(words: list[str], listing: Listing) -> Arguments:
    """For every OpenMP offload link, since any of its objects may be ours."""
    for step in listing.steps:
        is_link = "clang-linker-wrapper" in Path(step[0]).name and "--emit-fatbin-only" not in step
        if is_link and any(map(_RUNTIME.fullmatch, (*words, *step))):
            return _LINK_FLAGS
    return ()
