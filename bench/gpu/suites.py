"""The two corpora that run on a GPU, each with the compilers that it compares."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from bench.launches import DESCRIPTIONS, numba_kernels
from bench.launches.base import Description


class Suite(NamedTuple):
    name: str
    descriptions: Mapping[str, Description]  # By the kernel's name on the command line.
    compilers: tuple[str, ...]
    ratios: tuple[tuple[str, str], ...]  # A rival's time over ours.
    sources: tuple[str, ...]  # Globs for what its PTX is made from, beside warpopt.

    @property
    def programs(self) -> list[str]:
        return sorted({description.program for description in self.descriptions.values()})


CUDA = Suite(
    "cuda",
    DESCRIPTIONS,
    ("stock", "ours", "tuned", "nvcc"),
    (("stock", "ours"), ("nvcc", "ours"), ("nvcc", "tuned")),
    ("bench/corpus/cuda/*", "bench/corpus/ordinary/*", "bench/compilers.py", "bench/programs.py"),
)
NUMBA = Suite(
    "numba",
    {f"numba/{name}": each for name, each in numba_kernels.DESCRIPTIONS.items()},
    ("libnvvm", "ours"),
    (("libnvvm", "ours"),),
    ("bench/corpus/numba/ir/*", "bench/numba/*.py"),
)
SUITES = {suite.name: suite for suite in (CUDA, NUMBA)}
