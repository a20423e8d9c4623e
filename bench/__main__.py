"""The command line: runs the chosen benchmarks, then sets each target beside its figure."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable

from bench import client, growth, kernels, load, openmp, requests, scaling
from bench.report import Verdict, print_verdicts
from bench.tools import BenchError
from warpopt import WarpoptError


def main() -> None:
    benchmarks: dict[str, Callable[[], list[Verdict]]] = {
        "kernels": kernels.run,
        "openmp": openmp.run,
        "requests": lambda: requests.run(options.rounds),
        "scaling": lambda: scaling.run(options.rounds),
        "growth": lambda: growth.run(options.rounds),
        "client": lambda: client.run(options.rounds),
        "load": lambda: load.run(options.rounds, options.requests),
    }
    parser = argparse.ArgumentParser(prog="python -m bench", description="Benchmark warpopt.")
    parser.add_argument(
        "names", nargs="*", metavar="benchmark", help=f"{', '.join(benchmarks)}; default: all"
    )
    parser.add_argument("--rounds", type=int, default=3, help="runs of each timing; default: 3")
    parser.add_argument(
        "--requests", type=int, default=load.REQUESTS, help="for `load`; default: %(default)s"
    )
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in benchmarks]:
        parser.error(f"no benchmark is named {unknown[0]}; choose from {', '.join(benchmarks)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.requests < 1:
        parser.error("--requests must be at least 1")

    try:
        print_verdicts([v for name in options.names or benchmarks for v in benchmarks[name]()])
    except (BenchError, WarpoptError) as error:
        sys.exit(f"bench: {error}")


if __name__ == "__main__":
    main()
