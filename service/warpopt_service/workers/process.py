"""What runs in a worker process. The API process imports this too, so LLVM is imported late."""

from __future__ import annotations

import gc
import signal

from warpopt import Limits, Result
from warpopt.job import Job

PRELOADED = ["warpopt.runner", "cuda.pathfinder"]
"""Imported once, by the process from which all workers are forked."""


def initialize() -> None:
    from warpopt.runner import warm_up

    warm_up()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the job's child ends too.
    gc.freeze()


def run(job: Job, limits: Limits) -> Result:
    from warpopt.runner import run_job

    return run_job(job, limits)
