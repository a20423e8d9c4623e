"""The quality of the code: each kernel of the corpus under stock LLVM, warpopt and nvcc."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bench import compilers
from bench.figures import Figures, measure
from bench.programs import Program, corpus
from bench.report import Verdict, print_table
from bench.tools import BenchError
from warpopt.symbols import demangle

COMPILERS = {
    "stock": compilers.stock,
    "ours": compilers.ours,
    "nvcc": compilers.nvcc,
    "stock twice": compilers.stock_twice,
}
RIVALS = [name for name in COMPILERS if name != "ours"]


@dataclass(frozen=True)
class Row:
    """One kernel."""

    folder: str
    symbol: str
    label: str
    figures: dict[str, Figures]  # By compiler.

    def behind(self, rival: str) -> dict[str, tuple[int, int]]:
        """The rival's figure and ours, for each column in which ours is the larger."""
        if rival not in self.figures:
            return {}
        columns = zip(Figures._fields, self.figures[rival], self.figures["ours"], strict=True)
        return {column: (theirs, ours) for column, theirs, ours in columns if ours > theirs}


def run() -> list[Verdict]:
    rows = [row for program in corpus() for row in compare(program)]
    folders = {row.folder: [r for r in rows if r.folder == row.folder] for row in rows}
    legend = (
        "Each cell is stock / ours / nvcc or, for AMDGPU, stock / ours / stock with O3 run twice. "
        "Stack and spills are in bytes. OpenMP programs "
        "are not linked, so their figures leave out the device runtime."
    )
    by_kernel = [(row.label, *_cells([row])) for row in rows]
    by_folder = [(folder, str(len(part)), *_cells(part)) for folder, part in folders.items()]
    print_table("Kernels", ("kernel", *Figures._fields), by_kernel, legend)
    print_table("Totals", ("folder", "kernels", *Figures._fields), by_folder)
    for rival in RIVALS:
        print_table(f"Behind {rival}", ("kernel", f"{rival} -> ours"), losses(rows, rival))
    return verdicts(rows)


def compare(program: Program) -> Iterator[Row]:
    measured = {
        name: measure(assembly, program.target)
        for name, compile_ in COMPILERS.items()
        if (assembly := compile_(program)) is not None
    }
    if len({frozenset(kernels) for kernels in measured.values()}) != 1:
        raise BenchError(f"The compilers do not agree on which kernels {program.name} has.")
    symbols = list(measured["stock"])
    for symbol, label in zip(symbols, short_names(symbols), strict=True):
        figures = {name: kernels[symbol] for name, kernels in measured.items()}
        yield Row(program.folder, symbol, f"{program.name}: {label}", figures)


def short_names(symbols: Iterable[str]) -> list[str]:
    """Names without scopes or arguments. Those that come out alike are numbered."""
    names = []
    for symbol in symbols:
        qualified = re.split(r"[<(\[]", demangle(symbol))[0]
        names.append(re.sub(r".*::|.* |^__omp_offloading_[0-9a-f]+_[0-9a-f]+_", "", qualified))
    return [
        f"{name} #{names[: position + 1].count(name)}" if names.count(name) > 1 else name
        for position, name in enumerate(names)
    ]


def total(rows: Sequence[Row], compiler: str) -> Figures | None:
    """The sum of each column, if the compiler built all of these kernels."""
    if any(compiler not in row.figures for row in rows):
        return None
    return Figures(*map(sum, zip(*(row.figures[compiler] for row in rows), strict=True)))


def _cells(rows: Sequence[Row]) -> list[str]:
    totals = [figures for compiler in COMPILERS if (figures := total(rows, compiler))]
    return [" / ".join(map(str, column)) for column in zip(*totals, strict=True)]


def losses(rows: Iterable[Row], rival: str) -> list[tuple[str, str]]:
    """Each kernel in which we are behind the rival, and in what."""
    return [
        (row.label, ", ".join(f"{column} {a} -> {b}" for column, (a, b) in behind.items()))
        for row in rows
        if (behind := row.behind(rival))
    ]


def verdicts(rows: Sequence[Row]) -> list[Verdict]:
    fir = [row for row in rows if row.symbol == "fir"]
    transforms = [row for row in rows if re.search("transform_kernel.*Polynomial", row.symbol)]
    worse = [row.label for row in rows if row.behind("stock").keys() & {"stack", "spills"}]
    over = [row.label for row in rows if "stack" in row.behind("nvcc")]
    foreign = [r.figures["ours"].generic for r in rows if re.search("/(numba|rust)-", r.label)]
    render = [row.figures["ours"].stack for row in rows if row.symbol == "render"]
    return [
        _stackless("fir: stack 168 -> 0", fir),
        _stackless("both thrust::transform kernels: stack 72 -> 0", transforms),
        _at_most(rows, "cuda", "stack", 0.25),
        _at_most(rows, "libraries", "stack", 0.1),
        _at_most(rows, "cuda", "generic", 0.2),
        _at_most(rows, "hip", "generic", 0.3),
        Verdict("Numba and Rust: no generic access", str(foreign), set(foreign) == {0}),
        Verdict(
            "render: stack 264 -> 112 or less", str(render), len(render) > 0 and max(render) <= 112
        ),
        Verdict("no kernel has more stack than under nvcc", ", ".join(over) or "none", not over),
        Verdict(
            "no kernel has more stack or spills than under stock",
            ", ".join(worse) or f"none of {len(rows)}",
            not worse,
        ),
    ]


def _at_most(rows: Sequence[Row], folder: str, column: str, share: float) -> Verdict:
    stock, ours = (
        sum(getattr(row.figures[compiler], column) for row in rows if row.folder == folder)
        for compiler in ("stock", "ours")
    )
    target = f"{folder}: {column} at most {share:.0%} of stock's"
    return Verdict(target, f"{stock} -> {ours}", stock > 0 and ours <= share * stock)


def _stackless(target: str, rows: Sequence[Row]) -> Verdict:
    stacks = [(row.figures["stock"].stack, row.figures["ours"].stack) for row in rows]
    measured = ", ".join(f"{stock} -> {ours}" for stock, ours in stacks) or "no such kernel"
    return Verdict(target, measured, {ours for _, ours in stacks} == {0})
