"""The command line: runs the chosen benchmarks, then sets each target beside its figure."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from bench import (
    client,
    growth,
    kernels,
    load,
    openmp,
    requests,
    scaling,
    sources,
    triton_ptx,
    uploads,
)
from bench.chaos import run as chaos
from bench.numba import figures as numba
from bench.numba.corpus import KERNELS as NUMBA_KERNELS
from bench.report import Verdict, print_verdicts
from bench.sources.builds import Settings
from bench.tools import BenchError
from warpopt import WarpoptError


def main() -> None:
    benchmarks: dict[str, Callable[[], list[Verdict]]] = {
        "kernels": kernels.run,
        "openmp": openmp.run,
        "numba": lambda: numba.run(numba_kernels, options.sass),
        "triton": triton_ptx.run,
        "requests": lambda: requests.run(options.rounds),
        "scaling": lambda: scaling.run(options.rounds),
        "growth": lambda: growth.run(options.rounds),
        "client": lambda: client.run(options.rounds),
        "load": lambda: load.run(options.rounds, options.requests),
        "uploads": uploads.run,
        "chaos": lambda: chaos.run(options.seconds, options.seed),
        "sources": lambda: sources.run(options.sources, _settings(options), options.jobs),
    }
    parser = argparse.ArgumentParser(prog="python -m bench", description="Benchmark warpopt.")
    choices = f"{', '.join(benchmarks)}; default: all. `numba` may be followed by kernels' names"
    parser.add_argument("names", nargs="*", metavar="benchmark", help=choices)
    parser.add_argument("--sass", action="store_true", help="for `numba`: print code and hot paths")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each timing; default: 3")
    parser.add_argument(
        "--requests", type=int, default=load.REQUESTS, help="for `load`; default: %(default)s"
    )
    parser.add_argument(
        "--seconds", type=int, default=chaos.SECONDS, help="for `chaos`; default: %(default)s"
    )
    parser.add_argument("--seed", type=int, default=0, help="for `chaos`; default: %(default)s")
    _add_source_options(parser)
    options = parser.parse_intermixed_args()
    known = [*benchmarks, *NUMBA_KERNELS] if "numba" in options.names else list(benchmarks)
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no benchmark is named {unknown[0]}; choose from {', '.join(known)}")
    numba_kernels = [name for name in options.names if name in NUMBA_KERNELS]
    chosen = [name for name in options.names if name in benchmarks]
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.requests < 1:
        parser.error("--requests must be at least 1")
    if options.seconds < chaos.INTERVAL:
        parser.error(f"--seconds must be at least {chaos.INTERVAL}")
    if options.jobs is not None and options.jobs < 1:
        parser.error("--jobs must be at least 1")
    if not options.arch.startswith("sm_"):
        parser.error("--arch must be one of NVIDIA's processors, such as sm_90")
    standard = [name for name in benchmarks if name != "sources"]
    names = chosen or (["sources", "growth"] if options.sources else standard)
    if ("sources" in names) != bool(options.sources):
        parser.error("the benchmark `sources` and --sources go together")

    try:
        print_verdicts([verdict for name in names for verdict in benchmarks[name]()])
    except (BenchError, WarpoptError) as error:
        sys.exit(f"bench: {error}")


def _add_source_options(parser: argparse.ArgumentParser) -> None:
    about = "With --sources, the default benchmarks are `sources` and `growth`."
    add = parser.add_argument_group("your own CUDA sources", about).add_argument
    add("--sources", type=_folder, action="append", metavar="DIR", help="every .cu file under it")
    add("-I", dest="includes", type=_folder, action="append", default=[], metavar="DIR")
    add("-D", dest="macros", action="append", default=[], metavar="NAME[=VALUE]")
    add("--arch", type=str.lower, default=Settings.processor, help="default: %(default)s")
    add("--fast-math", action="store_true", help="as nvcc's --use_fast_math")
    add("--jobs", type=int, help="files at a time; default: one for each core")


def _folder(text: str) -> Path:
    return Path(text).expanduser().resolve()


def _settings(options: argparse.Namespace) -> Settings:
    includes = (f"-I{folder}" for folder in options.includes)
    macros = (f"-D{macro}" for macro in options.macros)
    return Settings(options.arch, (*includes, *macros), options.fast_math)


if __name__ == "__main__":
    main()
