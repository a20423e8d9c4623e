"""Reads and edits the arguments of one of the driver's steps."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import pairwise

from warpopt_service.client.launch.listing import Arguments

# What the front end writes beside its output. A second run of cc1 would overwrite them.
_SIDE_FILES = ("-dependency-file", "-header-include-file", "-serialize-diagnostic-file")
_LIBRARIES = ("-mlink-builtin-bitcode", "-mlink-bitcode-file")
ACTIONS = ("-S", "-emit-obj", "-emit-llvm", "-emit-llvm-bc")


def values(step: Arguments, *flags: str) -> list[str]:
    return [value for flag, value in pairwise(step) if flag in flags]


def last(step: Arguments, flag: str) -> str:
    return ["", *values(step, flag)][-1]


def outputs(step: Arguments) -> list[str]:
    """In the spellings of cc1, the linkers, ptxas, fatbinary and the bundler."""
    joined = [word.removeprefix("-output=") for word in step if word.startswith("-output=")]
    return values(step, "-o", "--output-file", "--create") + joined


def is_device(step: Arguments) -> bool:
    """Whether it is cc1, making code for a GPU."""
    return (
        step[1:2] == ("-cc1",)
        and last(step, "-triple").startswith(("nvptx", "amdgcn", "spirv"))
        and any(action in step for action in ACTIONS)
    )


def ptxas_of(step: Arguments, following: Iterable[Arguments]) -> Arguments:
    """The step that assembles this one's PTX, or no arguments."""
    readers = (each for each in following if last(step, "-o") in each)
    return next((each for each in readers if "--gpu-name" in each or "/ptxas" in each[0]), ())


def is_openmp(step: Arguments) -> bool:
    return "-fopenmp-is-target-device" in step


def to_ir(step: Arguments, path: str) -> Arguments:
    """The step, changed to write the front end's IR."""
    # Asking for no remark makes clang track lines for ours, with no debug info in the output.
    # OpenMP would also write them into the program's strings.
    lines = () if is_openmp(step) else ("-Rpass=^$",)
    # The names of values let remarks name variables, where there is no debug info.
    kept = without(step, ("-o",), (*ACTIONS, "-emit-llvm-uselists", "-discard-value-names"))
    return (*kept, *lines, "-emit-llvm", "-disable-llvm-passes", "-o", path)


def from_ir(step: Arguments, path: str) -> Arguments:
    """The step, changed to make its output from optimized IR. Its last words are `-x TYPE FILE`."""
    kept = without(step[:-3], (*_SIDE_FILES, *_LIBRARIES), ())
    return (*kept, "-disable-llvm-passes", "-x", "ir", path)


def without(step: Arguments, with_value: Collection[str], alone: Collection[str]) -> list[str]:
    kept, words = [], iter(step)
    for word in words:
        if word in with_value:
            next(words, None)
        elif word not in alone:
            kept.append(word)
    return kept
