"""One compile among those of a job."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from warpopt.job import Job
from warpopt.pipeline.variants import Variants
from warpopt.result import Result
from warpopt.trials.costs import Cost


@dataclass(frozen=True)
class Trial:
    job: Job
    variants: Variants = field(default_factory=dict)
    is_measured: bool = False
    keeps_placement: bool = False  # Codegen leaves each instruction in its block.


class Outcome(NamedTuple):
    result: Result
    costs: dict[str, Cost]  # By kernel. Empty if not measured, or if a link is still to come.


Compile = Callable[[Trial], Outcome]
"""Runs a trial in a process of its own, within what is left of the job's limits."""
