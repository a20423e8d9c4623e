"""Looks inside one job: how long it spends in LLVM, and how much memory it takes."""

from __future__ import annotations

import resource
from functools import partial
from time import perf_counter
from typing import NamedTuple

from llvmlite.binding import ffi

from bench.tools import BenchError
from warpopt import Limits
from warpopt.isolation import Channel, Death, run_isolated
from warpopt.job import Job
from warpopt.pipeline.driver import compile_job
from warpopt.trials.trial import Trial


class Probe(NamedTuple):
    seconds: float
    llvm_seconds: float
    peak_bytes: int  # Resident, with the pages that the child shares with its parent.


def probe(job: Job) -> Probe:
    """Run the job in a forked child, as a worker does."""
    ending = run_isolated(partial(_observe, job), Limits())
    if isinstance(ending, Death):
        raise BenchError(f"The job died in {ending.stage}: {ending.stderr}")
    return ending.value


def _observe(job: Job, channel: Channel) -> Probe:
    # llvmlite takes a lock around each foreign call. Reading the clock there leaves the rest of
    # the job at full speed, where a profiler would slow just the Python that is to be measured.
    entries: list[float] = []
    exits: list[float] = []
    ffi.register_lock_callback(
        lambda: entries.append(perf_counter()), lambda: exits.append(perf_counter())
    )
    start = perf_counter()
    compile_job(Trial(job), channel)
    seconds = perf_counter() - start
    llvm_seconds = sum(left - entered for entered, left in zip(entries, exits, strict=True))
    return Probe(seconds, llvm_seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss << 10)
