"""The speed of the service: an uncached request against `opt-22 | llc-22` on the same file."""

from __future__ import annotations

import time
from statistics import median
from typing import NamedTuple

from bench import compilers, programs
from bench.programs import Program
from bench.report import Verdict, print_table
from bench.service import Service, serve
from bench.tools import FailedProgramError
from warpopt.pipeline.registry import NAMES


class Timing(NamedTuple):
    name: str
    ours: float  # Seconds.
    stock: float

    @property
    def ratio(self) -> float:
        return self.ours / self.stock

    def cells(self) -> tuple[str, ...]:
        return self.name, f"{1e3 * self.ours:.0f}", f"{1e3 * self.stock:.0f}", f"{self.ratio:.2f}"


def run(rounds: int) -> list[Verdict]:
    cases = programs.cases()
    runnable = [case for case in cases if case.pipeline in NAMES and _stock_takes(case)]
    suites = [("cases", runnable, 1.0), ("corpus", programs.corpus(), 2.0)]
    rows, verdicts = [], []
    with serve() as service:
        for name, suite, limit in suites:
            timings = [_time(service, program, rounds) for program in suite]
            whole = Timing(
                f"all {len(suite)}", sum(t.ours for t in timings), sum(t.stock for t in timings)
            )
            worst = max(timings, key=lambda timing: timing.ratio)
            rows += [(name, *whole.cells()), (f"{name}, worst", *worst.cells())]
            target = f"request time over stock's on the {name}: at most {limit}"
            verdicts.append(Verdict(target, f"{whole.ratio:.2f}", whole.ratio <= limit))
    note = (
        f"For each file, the median of {rounds}. Cases left out because they name a pass that "
        f"warpopt lacks, or stock LLVM fails: {len(cases) - len(runnable)}."
    )
    print_table("Requests", ("suite", "files", "ours, ms", "stock, ms", "ratio"), rows, note)
    return verdicts


def _stock_takes(program: Program) -> bool:
    try:
        compilers.stock(program)
    except FailedProgramError:
        return False
    return True


def _time(service: Service, program: Program, rounds: int) -> Timing:
    """The two take turns, so that a change in the machine's load falls on both."""
    ir, target = compilers.stock_input(program), program.target
    ours, stock = [], []
    for _ in range(rounds):
        ours.append(service.time(program.ir, program.processor, program.pipeline))
        start = time.perf_counter()
        compilers.opt_and_llc(ir, target)
        stock.append(time.perf_counter() - start)
    return Timing(program.name, median(ours), median(stock))
