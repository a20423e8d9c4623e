"""What runs in a worker process. The API process imports this too, so LLVM is imported late."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
from importlib import import_module

from warpopt import Limits, Result
from warpopt.job import Job

PRELOADED = ["warpopt.runner", "cuda.pathfinder"]
"""Imported once, by the process from which all workers are forked."""


def initialize() -> None:
    from warpopt.runner import warm_up

    for module in PRELOADED:  # A worker that was spawned does not have them yet.
        import_module(module)
    warm_up()
    gc.freeze()


def run(job: Job, limits: Limits) -> Result:
    from warpopt.runner import run_job

    when_idle = signal.signal(signal.SIGTERM, signal.default_int_handler)  # To end the child too.
    try:
        return run_job(job, limits, _end_if_orphaned)
    except KeyboardInterrupt:  # Pebble would live on, and raise it in the API's event loop.
        os._exit(128 + signal.SIGTERM)
    finally:
        signal.signal(signal.SIGTERM, when_idle)


def _end_if_orphaned() -> None:
    if (api := multiprocessing.parent_process()) and not api.is_alive():
        signal.raise_signal(signal.SIGTERM)
