"""What `openmp-opt` gains on stock LLVM: in the IR that comes back, and once that is linked."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import warpopt
from bench import tools
from bench.offload import Build, Linked
from bench.programs import Program, corpus
from bench.report import Verdict, print_table
from warpopt.analysis.openmp import Mode

_SHARED = re.compile(r"^@\S+ = (?!external )[\w ]*addrspace\(3\) global ", re.MULTILINE)
_MODE = re.compile(r"^@\S+_kernel_environment = .*\{ i8 \d, i8 \d, i8 (\d),", re.MULTILINE)
_CALLEE = re.compile(r"^  (?:%\S+ = )?(?:\w+ )?call [^@\n]*@([\w.]+)\(", re.MULTILINE)
_BARRIERS = ("__kmpc_barrier", "llvm.nvvm.barrier", "llvm.amdgcn.s.barrier")


class Counts(NamedTuple):
    """Of a module without the device runtime. Calls count where written, not as often as run."""

    shared_variables: int
    generic_kernels: int
    runtime_allocations: int
    barriers: int


class Pair(NamedTuple):
    stock: Counts
    ours: Counts


def run() -> list[Verdict]:
    programs = [program for program in corpus() if program.folder == "openmp"]
    pairs = {program.name: compare(program) for program in programs}
    totals = [_sum(column) for column in zip(*pairs.values(), strict=True)]
    print_table(
        "OpenMP, before the link",
        ("program", *(field.replace("_", " ") for field in Counts._fields)),
        [(name, *_cells(pair)) for name, pair in [*pairs.items(), ("total", totals)]],
        "Each cell is stock / ours.",
    )
    try:
        linked = {program.name: link(program) for program in programs}
    except tools.MissingProgramError as error:
        print(f"The OpenMP programs are not linked. {error}\n")
    else:
        _print_linked(linked)
    return verdicts(pairs)


def compare(program: Program) -> Pair:
    stock = tools.run("opt-22", f"-mcpu={program.processor}", "-O3", "-S", program.path)
    ours = warpopt.compile(program.ir, arch=program.processor, emit=["ir"])
    return Pair(count(stock), count(ours.ir or ""))


def count(ir: str) -> Counts:
    callees = _CALLEE.findall(ir)
    return Counts(
        shared_variables=len(_SHARED.findall(ir)),
        generic_kernels=sum(int(mode) == Mode.GENERIC for mode in _MODE.findall(ir)),
        runtime_allocations=callees.count("__kmpc_alloc_shared"),
        barriers=sum(callee.startswith(_BARRIERS) for callee in callees),
    )


def link(program: Program) -> list[Linked]:
    """Stock's default build of the program's source, its build with LTO, and ours."""
    with tempfile.TemporaryDirectory() as folder:
        build = Build(program.path.with_suffix(".c"), program.processor, Path(folder))
        return [build.stock(), build.stock_lto(), build.ours()]


def verdicts(pairs: Mapping[str, Pair]) -> list[Verdict]:
    stock = sum(pair.stock.shared_variables for pair in pairs.values())
    ours = sum(pair.ours.shared_variables for pair in pairs.values())
    target = "OpenMP: at most half of stock's shared variables"
    return [
        Verdict(target, f"{stock} -> {ours}", stock > 0 and 2 * ours <= stock),
        _never_more(pairs, "generic_kernels"),
        _never_more(pairs, "runtime_allocations"),
    ]


def _never_more(pairs: Mapping[str, Pair], column: str) -> Verdict:
    worse = [n for n, p in pairs.items() if getattr(p.ours, column) > getattr(p.stock, column)]
    target = f"OpenMP: no program has more {column.replace('_', ' ')} than under stock"
    return Verdict(target, ", ".join(worse) or f"none of {len(pairs)}", not worse)


def _print_linked(linked: Mapping[str, Sequence[Linked]]) -> None:
    totals = [
        (*_sum(each[:-1] for each in builds), f"{_generic(builds)} generic")
        for builds in zip(*linked.values(), strict=True)
    ]
    print_table(
        "OpenMP, after the link",
        ("program", *Linked._fields),
        [*((name, *_cells(builds)) for name, builds in linked.items()), ("total", *_cells(totals))],
        "Each cell is stock / stock with -foffload-lto / ours, summed over the kernels. Stack and "
        "shared memory are in bytes. A kernel's mode is 1 (generic), 2 (SPMD) or 3 (made SPMD).",
    )


def _generic(builds: Iterable[Linked]) -> int:
    return sum(int(mode) == Mode.GENERIC for build in builds for mode in build.modes)


def _sum(rows: Iterable[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


def _cells(by_compiler: Iterable[Sequence[object]]) -> list[str]:
    return [" / ".join(map(str, column)) for column in zip(*by_compiler, strict=True)]
