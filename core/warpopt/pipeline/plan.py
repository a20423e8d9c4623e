"""Turns a job's `pipeline`, `skip` and `stop_after` into the steps to run."""

from __future__ import annotations

import re
from dataclasses import dataclass, fields, replace

from warpopt.errors import PipelineError, clip, suggestion
from warpopt.job import Job
from warpopt.llvm import catalog
from warpopt.passes.base import AssemblyPass, Pass, ReportPass
from warpopt.passes.byval.copy_args import CopyByvalArgs
from warpopt.passes.byval.lower_args import LowerArgs
from warpopt.passes.byval.repair_casts import RepairParamCasts
from warpopt.pipeline.registry import NAMES, OUR_PASSES, PRESETS
from warpopt.pipeline.steps import (
    REOPTIMIZE,
    Cleanup,
    LlvmPass,
    LlvmPipeline,
    LlvmStep,
    OurPass,
    Reoptimize,
    Step,
)
from warpopt.pipeline.syntax import Element, parse_pipeline


@dataclass(frozen=True)
class Planned:
    step: Step
    is_implied: bool = False  # By a preset. It is passed over silently on another target.


@dataclass(frozen=True)
class Plan:
    ir_steps: list[Planned]
    assembly_steps: list[Planned]  # They run after codegen, wherever the pipeline names them.
    report_steps: list[Planned]  # And these run last.
    disabled: frozenset[str]  # LLVM's passes that its own pipelines are to leave out.


def make_plan(job: Job) -> Plan:
    skipped = frozenset(_known_name(name) for name in job.skip)
    planned = [
        Planned(step, is_implied=_spelling(element) in PRESETS)
        for element in parse_pipeline(job.pipeline)
        for step in _steps(element)
    ]
    if job.stop_after is not None:
        planned = _up_to(planned, _known_name(job.stop_after))
    planned = [entry for entry in planned if skipped.isdisjoint(_names(entry.step))]
    planned = _restore_twins(planned)
    if _leaves_casts_to_llvm(planned):
        planned.append(Planned(RepairParamCasts(), is_implied=True))
    return Plan(
        [entry for entry in planned if not isinstance(entry.step, AssemblyPass | ReportPass)],
        [entry for entry in planned if isinstance(entry.step, AssemblyPass)],
        [entry for entry in planned if isinstance(entry.step, ReportPass)],
        skipped.intersection(catalog.PASSES),
    )


def _spelling(element: Element) -> str:
    """An element as the registry spells it: a level is `O3`."""
    return re.sub(r"<o(\d)>$", r"<O\1>", str(element))


def _known_name(text: str) -> str:
    elements = parse_pipeline(text)
    name = _spelling(elements[0]) if len(elements) == 1 else text
    if name not in NAMES:
        raise PipelineError(f"Unknown pass '{clip(name)}'. {suggestion(name, NAMES)}")
    if name.startswith("gpu<"):
        steps = ", ".join(dict.fromkeys(step.name for step in PRESETS[name]))
        raise PipelineError(f"{name} is a preset. Name one of its steps: {steps}.")
    return name


def _up_to(planned: list[Planned], last: str) -> list[Planned]:
    for position, entry in enumerate(planned):
        if last in _names(entry.step):
            return planned[: position + 1]
    steps = ", ".join(dict.fromkeys(entry.step.name for entry in planned))
    raise PipelineError(f"Cannot stop after {last}: the pipeline's steps are {steps}.")


def _names(step: Step) -> list[str]:
    """One of our passes also answers to the name of the one that it replaces."""
    return [step.name, step.replaces] if isinstance(step, Pass) else [step.name]


def _restore_twins(planned: list[Planned]) -> list[Planned]:
    """Give LLVM back those of its passes whose replacements are not going to run."""
    twins = {entry.step.replaces for entry in planned if isinstance(entry.step, Pass)}
    return [
        replace(entry, step=replace(step, without=step.without & twins))
        if isinstance(step := entry.step, LlvmPipeline)
        else entry
        for entry in planned
    ]


def _leaves_casts_to_llvm(planned: list[Planned]) -> bool:
    """Whether LLVM works on the early copy's casts, with nothing after it to check them."""
    has_casts = are_exposed = False
    for step in (entry.step for entry in planned):
        if isinstance(step, CopyByvalArgs):
            has_casts = True
        elif isinstance(step, LowerArgs):
            has_casts = are_exposed = False
        elif isinstance(step, LlvmStep | RepairParamCasts):
            are_exposed = has_casts and not isinstance(step, RepairParamCasts)
    return are_exposed


def _steps(element: Element) -> list[Step]:
    name, spelling = element.name, _spelling(element)
    if spelling in PRESETS:
        return PRESETS[spelling]
    if name in OUR_PASSES:
        return [_configure(OUR_PASSES[name], element)]
    if name not in NAMES:
        raise PipelineError(f"Unknown pass '{clip(spelling)}'. {suggestion(spelling, NAMES)}")
    if element.options:
        raise PipelineError(f"{name} takes no options here.", pass_name=name)
    on_request: dict[str, Step] = {Cleanup.name: Cleanup(), REOPTIMIZE: Reoptimize(3)}
    return [on_request.get(name) or LlvmPass(name)]


def _configure(pass_: type[OurPass], element: Element) -> Step:
    """A pass's options are its fields."""
    known = {field.name.replace("_", "-"): field for field in fields(pass_)}
    values: dict[str, int] = {}
    for key, value in element.options:
        if key not in known:
            choice = f"It has: {', '.join(known)}." if known else "It has none."
            message = f"{pass_.name} has no option '{clip(key)}'. {choice}"
            raise PipelineError(message, pass_name=pass_.name)
        if value is None or not re.fullmatch(r"[0-9]{1,4}", value):
            message = f"Write {pass_.name}'s option as {key}=N, with N from 0 to 9999."
            raise PipelineError(message, pass_name=pass_.name)
        values[known[key].name] = int(value)
    return pass_(**values)
