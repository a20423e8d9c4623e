"""Sets the figures of each Numba kernel under libNVVM beside those under warpopt."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from statistics import geometric_mean
from typing import NamedTuple

from bench import hot_path, sass, tools
from bench.numba.compilers import COMPILERS
from bench.numba.corpus import KERNELS, PROCESSOR, Kernel
from bench.report import Verdict, print_table
from bench.tools import BenchError
from warpopt.targets.nvptx import toolkit

TARGET_RATIO = 0.85
_UNFUSED = re.compile(r"[FD](MUL|ADD)\b")


class Figures(NamedTuple):
    """Less is better. Each field is a column."""

    stack: int  # Bytes for each thread.
    registers: int
    generic: int  # Accesses that name no address space, in all of the code.
    unfused: float  # Floating-point multiplies and adds on the hot path, for each iteration.
    instructions: float  # On the hot path, for each iteration.


class Row(NamedTuple):
    theirs: Figures
    ours: Figures

    @property
    def ratio(self) -> float:
        return self.ours.instructions / self.theirs.instructions


def run(names: Sequence[str], shows_sass: bool = False) -> list[Verdict]:
    rows = {}
    for name in names or KERNELS:
        kernel = KERNELS[name]
        rows[name] = Row(*(measure(kernel, compiler, shows_sass) for compiler in COMPILERS))
    legend = (
        "Each cell is libNVVM / ours. Unfused multiplies and adds, and instructions, are those "
        "on the hot path, for each source iteration."
    )
    table = [
        (name, *(f"{a:.4g} / {b:.4g}" for a, b in zip(*row, strict=True)), f"{row.ratio:.2f}")
        for name, row in rows.items()
    ]
    print_table("Numba", ("kernel", *Figures._fields, "ratio"), table, legend)
    return verdicts(rows)


def measure(kernel: Kernel, compiler: str, shows_sass: bool = False) -> Figures:
    assembled = toolkit.assemble(COMPILERS[compiler](kernel), PROCESSOR)
    cubin, usage = assembled.cubin, assembled.usage[kernel.symbol]
    listing = tools.kept(f"{kernel.name}.sass", cubin, lambda: sass.disassemble(cubin))
    code = sass.read_functions(listing)[kernel.symbol]
    if shows_sass:
        print(f"## {kernel.name} under {compiler}\n{kernel.with_plain_name(code.text)}")
    try:
        path = hot_path.find(code, kernel.markers, kernel.has_loop)
    except BenchError as error:
        raise BenchError(f"{kernel.name} under {compiler}: {error}") from None
    if shows_sass:
        print(f"### Hot path of {kernel.name} under {compiler}, {path.iterations} iteration(s)\n")
        print(*(f"    {line}" for line in path.instructions), "", sep="\n")
    unfused = sum(bool(_UNFUSED.search(line)) for line in path.instructions)
    return Figures(
        stack=usage.stack_bytes,
        registers=usage.registers,
        generic=code.generic_accesses(),
        unfused=unfused / path.iterations,
        instructions=path.per_iteration,
    )


def verdicts(rows: Mapping[str, Row]) -> list[Verdict]:
    mean = geometric_mean(row.ratio for row in rows.values())
    target = f"Numba: hot path at most {TARGET_RATIO} of libNVVM's, as a geometric mean"
    return [
        *(_no_more(rows, column) for column in ("stack", "generic", "unfused")),
        Verdict(target, f"{mean:.3f} over {len(rows)} kernels", mean <= TARGET_RATIO),
    ]


def _no_more(rows: Mapping[str, Row], column: str) -> Verdict:
    worse = [
        name
        for name, row in rows.items()
        if getattr(row.ours, column) > getattr(row.theirs, column)
    ]
    target = f"Numba: no kernel is behind libNVVM in the column `{column}`"
    return Verdict(target, ", ".join(worse) or f"none of {len(rows)}", not worse)
