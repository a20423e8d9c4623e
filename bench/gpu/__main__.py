"""The command line. It fails if any compiler's result is wrong."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from bench.gpu import GpuError, ptx
from bench.gpu.device import Gpu
from bench.gpu.measure import Measurement, measure
from bench.gpu.suites import SUITES, Suite
from bench.gpu.table import print_measurements
from bench.launches.base import Description


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parse(arguments)
    try:
        _run(options)
    except GpuError as error:
        sys.exit(f"bench.gpu: {error}")


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m bench.gpu",
        description="Check and time the CUDA and Numba corpora on a GPU.",
    )
    parser.add_argument(
        "kernels",
        nargs="*",
        metavar="kernel",
        help="such as axpy or numba/dot, or `cuda` or `numba`; default: all",
    )
    parser.add_argument("--rounds", type=int, default=30, help="timed launches; default: 30")
    parser.add_argument("--seed", type=int, default=0, help="of the inputs; default: 0")
    parser.add_argument("--tiny", action="store_true", help="use the simulator's sizes")
    parser.add_argument("--ptx", type=Path, default=ptx.FOLDER, help="default: build/gpu")
    options = parser.parse_args(arguments)
    known = [*SUITES, *(name for suite in SUITES.values() for name in suite.descriptions)]
    if unknown := [name for name in options.kernels if name not in known]:
        parser.error(f"no kernel is named {unknown[0]}; choose from {', '.join(known)}")
    if options.rounds < 1 or options.seed < 0:
        parser.error("--rounds must be at least 1, and --seed at least 0")
    return options


def _run(options: argparse.Namespace) -> None:
    gpu = Gpu()
    wrong: list[str] = []
    for suite in SUITES.values():
        if descriptions := _chosen(suite, options.kernels):
            measurements = _measure(gpu, suite, descriptions, options)
            wrong += (measurement.kernel for measurement in measurements if measurement.mismatches)
    if wrong:
        raise GpuError(f"Results differ from the reference in {', '.join(wrong)}.")


def _chosen(suite: Suite, names: Sequence[str]) -> list[Description]:
    if not names or suite.name in names:
        return list(suite.descriptions.values())
    return [suite.descriptions[name] for name in names if name in suite.descriptions]


def _measure(
    gpu: Gpu, suite: Suite, descriptions: Sequence[Description], options: argparse.Namespace
) -> list[Measurement]:
    ptx.refresh(options.ptx, suite)
    measurements = []
    try:
        for description in descriptions:
            size = description.tiny if options.tiny else description.full
            measurements.append(
                measure(gpu, options.ptx, description, size, options.seed, options.rounds, suite)
            )
    finally:  # What was measured before a fault still counts.
        if measurements:
            print_measurements(suite, gpu.name, options.rounds, measurements)
    return measurements


if __name__ == "__main__":
    main()
