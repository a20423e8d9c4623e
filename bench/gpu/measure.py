"""Checks one kernel under each compiler, then times those that are right."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from bench.gpu import GpuError, ptx
from bench.gpu.device import Gpu, Memory
from bench.gpu.suites import CUDA, Suite
from bench.launches.base import Description

WARM_UP_ROUNDS = 3


class Measurement(NamedTuple):
    kernel: str
    size: int
    microseconds: dict[str, list[float]]  # By compiler, for those whose results are right.
    mismatches: dict[str, list[str]]  # For the others.


def measure(
    gpu: Gpu,
    folder: Path,
    description: Description,
    size: int,
    seed: int,
    rounds: int,
    suite: Suite = CUDA,
) -> Measurement:
    memory, kernel = Memory(gpu), description.kernel
    launch = description.build(size, seed, memory.address)
    right, mismatches = {}, {}
    for compiler in suite.compilers:
        try:
            queue = gpu.load(
                ptx.path(folder, description.program, compiler), kernel, launch, memory
            )
            memory.upload()
            queue()
            wrong = launch.mismatches(memory.read)
        except RuntimeError as error:  # CUDA's. After a fault the device takes no more work.
            raise GpuError(f"{kernel} from {compiler} failed: {error}") from error
        if wrong:
            mismatches[compiler] = wrong
        else:
            right[compiler] = queue

    memory.upload()  # A wrong kernel may have written its inputs.
    restore = memory.restorer(output.array for output in launch.outputs)
    times: dict[str, list[float]] = {compiler: [] for compiler in right}
    order = list(right)
    for _ in range(WARM_UP_ROUNDS + rounds):
        for compiler in order:
            restore()
            times[compiler].append(gpu.time(right[compiler]))
        order = order[1:] + order[:1]  # So that each has each place equally often.
    kept = {compiler: samples[WARM_UP_ROUNDS:] for compiler, samples in times.items()}
    return Measurement(kernel, size, kept, mismatches)
