"""Triton's kernels through `warpopt.triton`, beside Triton's own PTX. Its ptxas assembles both."""

from __future__ import annotations

import re
import subprocess
import tempfile
import warnings
from typing import Any, NamedTuple

import warpopt.triton
from bench import sass
from bench.instructions import count_sass
from bench.report import Verdict, print_table
from bench.tools import BenchError

PROCESSORS = (80, 90)
_UNFUSED = re.compile(r"[FDH](MUL|ADD)2?\b")
_USAGE = re.compile(r"REG:(\d+) STACK:(\d+)")


class Figures(NamedTuple):
    """Read from the cubin. Less is better."""

    stack: int
    generic: int
    unfused: int  # Floating-point multiplies and adds.
    registers: int
    instructions: int


def run() -> list[Verdict]:
    rows = compare(PROCESSORS)
    cells = [
        (label, *(f"{a} / {b}" for a, b in zip(theirs, ours, strict=True)))
        for label, (theirs, ours) in rows.items()
    ]
    legend = "Each cell is Triton's / ours, in SASS. Stack is in bytes."
    print_table("Triton", ("kernel", *Figures._fields), cells, legend)
    worse = losses(rows)
    target = "Triton: no more stack, generic accesses or unfused multiplies and adds"
    return [Verdict(target, ", ".join(worse) or f"none of {len(rows)} has", not worse)]


def compare(processors: tuple[int, ...]) -> dict[str, tuple[Figures, Figures]]:
    """Triton's figures and ours, for each kernel on each processor."""
    from triton import knobs  # Late: the other benchmarks do without it.

    with tempfile.TemporaryDirectory() as cache, knobs.cache.scope(), warnings.catch_warnings():
        knobs.cache.dir = cache
        warnings.simplefilter("error", warpopt.triton.FallbackWarning)
        theirs = _measure_all(processors)
        warpopt.triton.install()
        try:
            ours = _measure_all(processors)
        except warpopt.triton.FallbackWarning as warning:
            raise BenchError(str(warning)) from None
        finally:
            warpopt.triton.uninstall()
    return {label: (theirs[label], ours[label]) for label in theirs}


def losses(rows: dict[str, tuple[Figures, Figures]]) -> list[str]:
    return [
        f"{label}: {column}"
        for label, (theirs, ours) in rows.items()
        for column in ("stack", "generic", "unfused")
        if getattr(ours, column) > getattr(theirs, column)
    ]


def _measure_all(processors: tuple[int, ...]) -> dict[str, Figures]:
    from bench.triton_kernels import KERNELS

    return {
        f"{name}, sm_{sm}": _measure(kernel.compile(("cuda", sm, 32), enable_fp_fusion=True))
        for name, kernel in KERNELS.items()
        for sm in processors
    }


def _measure(compiled: Any) -> Figures:
    registers, stack = _usage(compiled.asm["cubin"])
    listing = sass.disassemble(compiled.asm["cubin"])
    code = sass.read_functions(listing)[compiled.name]
    unfused = sum(bool(_UNFUSED.match(opcode)) for opcode in code.opcodes())
    instructions = count_sass(listing)[compiled.name]
    return Figures(stack, code.generic_accesses(), unfused, registers, instructions)


def _usage(cubin: bytes) -> tuple[int, int]:
    """Registers and stack."""
    from triton import knobs

    with tempfile.NamedTemporaryFile() as file:
        file.write(cubin)
        file.flush()
        command = [knobs.nvidia.cuobjdump.path, "--dump-resource-usage", file.name]
        ((registers, stack),) = _USAGE.findall(subprocess.check_output(command, text=True))
    return int(registers), int(stack)
