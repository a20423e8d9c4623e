"""Sets the compilers' figures side by side, and lists the kernels in which we are behind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import geometric_mean
from typing import NamedTuple

from bench.kernels import short_names
from bench.report import Verdict, print_table
from bench.sources.builds import CLANG, COMPILERS, NVCC, OURS, TUNED, Built
from bench.sources.figures import Figures

_MARGIN = 1.05
_SUMMED = ("stack", "spills", "registers", "generic", "wide")


class Row(NamedTuple):
    """One kernel."""

    label: str
    figures: dict[str, Figures]  # By compiler. One that lacks the kernel is left out.


Test = Callable[[Figures, Figures], bool]  # Of our figures and a rival's.


def has_more_stack(ours: Figures, theirs: Figures) -> bool:
    return ours.stack > theirs.stack or ours.spills > theirs.spills


def loses_occupancy(ours: Figures, theirs: Figures) -> bool:
    has_gained = ours.stack < theirs.stack or ours.loop < theirs.loop
    return ours.occupancy < theirs.occupancy and not has_gained


def has_more_generic(ours: Figures, theirs: Figures) -> bool:
    return ours.generic > theirs.generic


def lacks_wide(ours: Figures, theirs: Figures) -> bool:
    return theirs.wide > 0 and ours.wide == 0


def is_longer(ours: Figures, theirs: Figures) -> bool:
    if ours.to_exit is None or theirs.to_exit is None:
        return False
    return ours.to_exit > _MARGIN * theirs.to_exit


_LOSSES: dict[str, Test] = {
    "more stack or spills": has_more_stack,
    "less occupancy for no gain": loses_occupancy,
    "more generic accesses": has_more_generic,
    "no 128-bit access": lacks_wide,
    "over 5% more instructions": is_longer,
}


def show(results: Sequence[Built]) -> list[Verdict]:
    rows = [row for built in results for row in rows_of(built)]
    legend = (
        f"Each cell is {' / '.join(COMPILERS)}. Stack and spills are in bytes, and occupancy in "
        "per cent. `wide` counts 128-bit accesses. `to_exit` is the instructions of a kernel "
        "without loops, and `loop` those of the longest innermost loop."
    )
    print_table("Kernels", ("kernel", *Figures._fields), map(_cells, rows), legend)
    for rival in (CLANG, NVCC):
        print_table(f"Behind {rival}", ("kernel", "in what", "builds"), losses(rows, rival))
    errors = [(b.name, compiler, error) for b in results for compiler, error in b.errors.items()]
    print_table("Rejected", ("file", "compiler", "first error"), errors)

    common = [row for row in rows if len(row.figures) == len(COMPILERS)]
    note = (
        f"Files: {len(results)}. Kernels: {len(rows)}. "
        f"This table is of the {len(common)} that all four builds have."
    )
    print_table("Summary", ("figure", *COMPILERS), summary(common), note)
    return verdicts(rows)


def rows_of(built: Built) -> Iterator[Row]:
    names = list(built.kernels.get(CLANG, ()))
    for name, label in zip(names, short_names(names), strict=True):
        figures = {compiler: each[name] for compiler, each in built.kernels.items() if name in each}
        yield Row(f"{built.name}: {label}", figures)


def _cells(row: Row) -> list[str]:
    def cell(column: str) -> str:
        values = (getattr(row.figures.get(compiler), column, None) for compiler in COMPILERS)
        return " / ".join("-" if value is None else str(value) for value in values)

    return [row.label, *map(cell, Figures._fields)]


def _holds(test: Test, row: Row, compiler: str, rival: str) -> bool:
    has_both = compiler in row.figures and rival in row.figures
    return has_both and test(row.figures[compiler], row.figures[rival])


def losses(rows: Sequence[Row], rival: str) -> Iterator[tuple[str, str, str]]:
    for loss, test in _LOSSES.items():
        for row in rows:
            if losers := [ours for ours in (OURS, TUNED) if _holds(test, row, ours, rival)]:
                yield row.label, loss, ", ".join(losers)


def summary(rows: Sequence[Row]) -> list[tuple[str, ...]]:
    columns = [_summarize(rows, compiler) for compiler in COMPILERS]
    return [(title, *(column[title] for column in columns)) for title in columns[0]]


def _summarize(rows: Sequence[Row], compiler: str) -> dict[str, str]:
    own = [row.figures[compiler] for row in rows]
    lines = {name: str(sum(getattr(each, name) for each in own)) for name in _SUMMED}
    if own:
        lines["mean occupancy"] = f"{sum(each.occupancy for each in own) / len(own):.1f}%"
    if ratios := _ratios_to_nvcc(rows, compiler):
        above = sum(ratio > _MARGIN for ratio in ratios) / len(ratios)
        lines["kernels without loops"] = str(len(ratios))
        lines["their instructions over nvcc's, geometric mean"] = f"{geometric_mean(ratios):.3f}"
        lines["share of them over 5% above nvcc"] = f"{above:.1%}"
    return lines


def _ratios_to_nvcc(rows: Iterable[Row], compiler: str) -> list[float]:
    """Of the kernels that have no loop in any build, so that each column is of the same ones."""
    ratios = []
    for row in rows:
        counts = {name: each.to_exit for name, each in row.figures.items() if each.to_exit}
        if len(counts) == len(row.figures):
            ratios.append(counts[compiler] / counts[NVCC])
    return ratios


def verdicts(rows: Sequence[Row]) -> list[Verdict]:
    def none(fault: str, test: Test, compiler: str) -> Verdict:
        count = sum(_holds(test, row, compiler, CLANG) for row in rows)
        missing = sum(compiler not in row.figures for row in rows)
        measured = f"{count} of {len(rows)}" + (f", and {missing} not built" if missing else "")
        is_met = len(rows) > 0 and count == missing == 0
        return Verdict(f"{compiler}: no kernel has {fault} than under clang", measured, is_met)

    return [
        none("more stack or spills", has_more_stack, OURS),
        none("more stack or spills", has_more_stack, TUNED),
        none("less occupancy, for no gain,", loses_occupancy, TUNED),
    ]
