"""Writes each compiler's PTX for the corpus. It needs LLVM, nvcc and numba-cuda, but no GPU."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bench import compilers
from bench.gpu import ptx
from bench.gpu.suites import SUITES, Suite
from bench.launches.base import Description
from bench.numba import compilers as numba
from bench.numba.corpus import KERNELS
from bench.programs import Program, launchable
from bench.tools import BenchError
from warpopt import WarpoptError

_COMPILERS: dict[str, Callable[[Program], str | None]] = {
    "stock": compilers.stock,
    "ours": compilers.ours,
    "tuned": partial(compilers.ours, tune=True),
    "nvcc": compilers.nvcc,
}


def _cuda_ptx(description: Description, compiler: str) -> str | None:
    return _COMPILERS[compiler](launchable()[description.program])


def _numba_ptx(description: Description, compiler: str) -> str:
    kernel = KERNELS[description.kernel]
    return kernel.with_plain_name(numba.COMPILERS[compiler](kernel))


def build(folder: Path, suite: Suite) -> None:
    """Nothing is written until all has compiled, so a failure leaves earlier PTX whole."""
    compile_ = {"cuda": _cuda_ptx, "numba": _numba_ptx}[suite.name]
    programs = {description.program: description for description in suite.descriptions.values()}
    fingerprint = ptx.fingerprint(suite)
    texts = {
        ptx.path(folder, program, compiler): compile_(description, compiler)
        for program, description in programs.items()
        for compiler in suite.compilers
    }
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        assert text
        path.write_text(text)
    ptx.stamp(folder, suite).write_text(fingerprint)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.gpu.build", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ptx.FOLDER)
    parser.add_argument("--only", choices=SUITES, help="default: both")
    options = parser.parse_args()
    try:
        for name in [options.only] if options.only else SUITES:
            build(options.folder, SUITES[name])
    except (BenchError, WarpoptError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
