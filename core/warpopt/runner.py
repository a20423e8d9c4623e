"""Runs one job in a forked child, and turns every way in which it can end into a typed error."""

from __future__ import annotations

import os
import re
import signal
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from warpopt.errors import (
    BackendError,
    InternalError,
    InvalidIRError,
    JobKilledError,
    MemoryLimitError,
    TimeLimitError,
    WarpoptError,
    clip,
)
from warpopt.isolation import Channel, Death, open_channel, run_isolated
from warpopt.job import Job, Limits
from warpopt.pipeline.driver import CODEGEN, READING, compile_job
from warpopt.result import Result
from warpopt.trials.advice.search import advise
from warpopt.trials.trial import Outcome, Trial
from warpopt.trials.tune import tune

_RECURSION_LIMIT = 20_000  # Analyses follow chains of calls and of addresses.
_COMPLAINT = re.compile(
    r"^(?:LLVM ERROR: |(?:.*: )?error: |.*: (?=Assertion ))(.*)|^(.*)\nUNREACHABLE executed",
    re.MULTILINE,
)
_SAMPLE = """
define {convention} void @sample(ptr %to, ptr %from, i32 %i) {{
  %at = getelementptr float, ptr %from, i32 %i
  %value = load float, ptr %at
  store float %value, ptr %to
  ret void
}}
"""


def warm_up() -> None:
    """Do a job's one-time work in this process, so that its children need not repeat it."""
    with open_channel() as channel:
        for arch, convention in (("sm_90", "ptx_kernel"), ("gfx942", "amdgpu_kernel")):
            job = Job(module=_SAMPLE.format(convention=convention), arch=arch)
            compile_job(Trial(job), channel)


def run_job(job: Job, limits: Limits, tick: Callable[[], None] | None = None) -> Result:
    """The one way in, for the library and for every kind of worker."""
    compile_ = partial(run_trial, limits=limits, tick=tick, start=time.monotonic())

    def run(plain: Job) -> Result:
        return tune(plain, compile_) if plain.tune else compile_(Trial(plain)).result

    return advise(job, compile_, run) if "advice" in job.emit else run(job)


def run_trial(
    trial: Trial, limits: Limits, tick: Callable[[], None] | None = None, start: float | None = None
) -> Outcome:
    """The limit of time counts from `start`, so that the trials of a job share it."""
    if tick:
        tick()  # A long job may be made of trials that are each too short to tick.
    deadline = (start or time.monotonic()) + limits.seconds

    def left() -> Limits:
        return replace(limits, seconds=max(deadline - time.monotonic(), 0.001))

    ending = run_isolated(partial(_attempt, trial, None), left(), tick)
    if isinstance(ending, Death) and _may_need_newer_ptx(ending, limits):
        ending = run_isolated(partial(_attempt, trial, left()), left(), tick)
    if isinstance(ending, Death):
        raise _explain(ending, limits)
    if isinstance(ending.value, WarpoptError):
        raise ending.value
    return ending.value


def _may_need_newer_ptx(death: Death, limits: Limits) -> bool:
    """Codegen aborts on an operation that the PTX version lacks, and does not say so."""
    return death.stage == CODEGEN and isinstance(_explain(death, limits), BackendError)


def _attempt(trial: Trial, probes: Limits | None, channel: Channel) -> Outcome | WarpoptError:
    sys.setrecursionlimit(_RECURSION_LIMIT)
    try:
        return compile_job(trial, channel, probes)
    except WarpoptError as error:
        return error
    except MemoryError:
        raise
    except RecursionError:
        return InvalidIRError("The module is nested too deeply.", pass_name=channel.stage)
    except Exception as error:
        fault = InternalError(
            f"{channel.stage} failed: {clip(repr(error))}", pass_name=channel.stage
        )
        fault.add_note("".join(traceback.format_tb(error.__traceback__)))
        return fault


def _explain(death: Death, limits: Limits) -> WarpoptError:
    stage = death.stage or READING
    if death.status == -signal.SIGALRM:
        message = f"The limit of {limits.seconds:g} s ran out in {stage}."
        return TimeLimitError(message, pass_name=stage)
    if re.search("out of memory|bad_alloc|cannot allocate memory", death.stderr):
        message = f"The limit of {limits.memory_bytes >> 20} MiB ran out in {stage}."
        return MemoryLimitError(message, pass_name=stage)
    if -death.status in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT):
        message = f"The compile was ended by {signal.Signals(-death.status).name} in {stage}."
        return JobKilledError(message, pass_name=stage)
    if death.status == os.EX_SOFTWARE:
        return InternalError(f"{stage} failed: {clip(death.stderr)}", pass_name=stage)

    if complaint := _COMPLAINT.search(death.stderr):
        cause = clip(complaint[1] or complaint[2], 1000)
        if cause.startswith("Cannot select"):
            cause += "\nThe processor has no instruction for this. A newer `arch` may have one."
    elif death.status < 0:
        cause = f"it crashed ({signal.strsignal(-death.status)})"
    else:
        cause = f"it exited with status {death.status}"
    if stage == READING:
        return InvalidIRError(f"LLVM could not read the module: {cause}")
    return BackendError(f"LLVM gave up in {stage}: {cause}", pass_name=stage)
