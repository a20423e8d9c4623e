"""Any folder of CUDA sources, under clang, warpopt with and without `tune`, and nvcc."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from bench.report import Verdict
from bench.sources import tables
from bench.sources.builds import Settings, Source, build
from bench.tools import BenchError
from warpopt.runner import warm_up


def run(folders: Sequence[Path], settings: Settings, jobs: int | None) -> list[Verdict]:
    sources = [source for folder in folders for source in find(folder, settings)]
    with ProcessPoolExecutor(jobs, initializer=warm_up) as pool:
        results = list(tqdm(pool.map(build, sources), total=len(sources), disable=None))
    return tables.show(results)


def find(folder: Path, settings: Settings) -> list[Source]:
    paths = sorted(path for path in folder.rglob("*.cu") if path.is_file())
    if not paths:
        raise BenchError(f"{folder} is not a folder with .cu files in it.")
    base = folder.resolve().name
    return [Source(p.absolute(), str(base / p.relative_to(folder)), settings) for p in paths]
