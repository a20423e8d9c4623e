"""Writes each compiler's PTX for the CUDA corpus. It needs LLVM and nvcc, but no GPU."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bench import compilers
from bench.gpu import ptx
from bench.programs import Program, launchable
from bench.tools import BenchError
from warpopt import WarpoptError

_COMPILERS: dict[str, Callable[[Program], str | None]] = {
    "stock": compilers.stock,
    "ours": compilers.ours,
    "tuned": partial(compilers.ours, tune=True),
    "nvcc": compilers.nvcc,
}


def build(folder: Path) -> None:
    """Nothing is written until all has compiled, so a failure leaves earlier PTX whole."""
    programs, stamp = launchable(), ptx.fingerprint()
    texts = {
        ptx.path(folder, name, compiler): _COMPILERS[compiler](programs[name])
        for name in ptx.PROGRAMS
        for compiler in ptx.COMPILERS
    }
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        assert text
        path.write_text(text)
    (folder / ptx.STAMP).write_text(stamp)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.gpu.build", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ptx.FOLDER)
    try:
        build(parser.parse_args().folder)
    except (BenchError, WarpoptError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
