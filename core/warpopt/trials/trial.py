"""One compile among those of a job."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from warpopt.job import Job
from warpopt.pipeline.variants import Variants
from warpopt.result import Result
from warpopt.trials.advice.changes import Change, Subject
from warpopt.trials.advice.profiles import Profile
from warpopt.trials.costs import Cost


@dataclass(frozen=True)
class Trial:
    job: Job
    variants: Variants = field(default_factory=dict)
    is_measured: bool = False
    keeps_placement: bool = False  # Codegen leaves each instruction in its block.
    edits: Change | None = None  # With any, or with an empty tuple, the outcome has a survey.


class Survey(NamedTuple):
    """What advice needs to know of a compile."""

    subjects: list[Subject]  # Only of a trial without edits.
    profiles: dict[str, Profile]  # By kernel. Empty if a link is still to come.
    lines: int  # Of assembly.


class Outcome(NamedTuple):
    result: Result
    costs: dict[str, Cost]  # By kernel. Empty if not measured, or if a link is still to come.
    survey: Survey | None = None


Compile = Callable[[Trial], Outcome]
"""Runs a trial in a process of its own, within what is left of the job's limits."""
