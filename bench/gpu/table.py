"""Prints the measurements."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from bench.gpu.measure import Measurement
from bench.gpu.suites import Suite
from bench.report import print_table


def print_measurements(
    suite: Suite, device: str, rounds: int, measurements: Sequence[Measurement]
) -> None:
    header = (
        "kernel",
        "size",
        *suite.compilers,
        *(f"{rival} / {ours}" for rival, ours in suite.ratios),
    )
    note = (
        f"{device}. Microseconds: the median of {rounds}, and in brackets the interquartile range. "
        "A ratio over 1 means that warpopt is faster. It has a ~ where the two ranges overlap."
    )
    rows = (cells(suite, measurement) for measurement in measurements)
    print_table(f"On a GPU: {suite.name}", header, rows, note)
    wrong = [
        (measurement.kernel, compiler, mismatch)
        for measurement in measurements
        for compiler, mismatches in measurement.mismatches.items()
        for mismatch in mismatches
    ]
    if wrong:
        print_table("Wrong results", ("kernel", "compiler", "mismatch"), wrong)


def cells(suite: Suite, measurement: Measurement) -> list[str]:
    quartiles = {
        compiler: np.percentile(samples, (25, 50, 75)).tolist()
        for compiler, samples in measurement.microseconds.items()
    }
    times = [_time(quartiles.get(compiler)) for compiler in suite.compilers]
    ratios = [_ratio(quartiles.get(rival), quartiles.get(ours)) for rival, ours in suite.ratios]
    return [measurement.kernel, str(measurement.size), *times, *ratios]


def _time(quartiles: list[float] | None) -> str:
    if quartiles is None:
        return "WRONG"
    low, median, high = quartiles
    return f"{median:.1f} ({low:.1f}-{high:.1f})"


def _ratio(theirs: list[float] | None, ours: list[float] | None) -> str:
    if theirs is None or ours is None:
        return "-"
    overlap = theirs[0] <= ours[2] and ours[0] <= theirs[2]
    return f"{'~' * overlap}{theirs[1] / ours[1]:.2f}"
