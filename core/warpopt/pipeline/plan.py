"""Turns a job's `pipeline`, `options`, `skip` and `stop_after` into the steps to run."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from warpopt.errors import PipelineError, clip, suggestion
from warpopt.job import Job
from warpopt.llvm import catalog
from warpopt.passes.base import AssemblyPass, Later, Pass, ReportPass
from warpopt.passes.byval.copy_args import CopyByvalArgs
from warpopt.passes.byval.lower_args import LowerArgs
from warpopt.passes.byval.repair_casts import RepairParamCasts
from warpopt.passes.memory.short_pointers import ShortPointers
from warpopt.pipeline.options import configured, options_of, stated_options
from warpopt.pipeline.registry import NAMES, OUR_PASSES
from warpopt.pipeline.settings import SETTINGS, LlvmOptions, OutsideUnits, PtxasOptions, Setting
from warpopt.pipeline.stages import PRESETS
from warpopt.pipeline.steps import (
    REOPTIMIZE,
    Cleanup,
    LlvmPass,
    LlvmPipeline,
    LlvmStep,
    OutsideLink,
    Reoptimize,
    Resimplify,
    Step,
)
from warpopt.pipeline.syntax import Element, parse_pipeline


@dataclass(frozen=True)
class Planned:
    step: Step
    is_implied: bool = False  # By a preset. It is passed over silently on another target.
    later: Later = Later.NOTHING


@dataclass(frozen=True)
class Plan:
    ir_steps: list[Planned]
    assembly_steps: list[Planned]  # They run after codegen, wherever the pipeline names them.
    report_steps: list[Planned]  # And these run last.
    disabled: frozenset[str]  # LLVM's passes that its own pipelines are to leave out.
    replaced: frozenset[str]  # And those for which one of ours runs.
    llvm_options: Mapping[str, int]
    max_registers: int | None
    has_outside_units: bool

    @property
    def has_outside_link(self) -> bool:
        return any(isinstance(entry.step, OutsideLink) for entry in self.ir_steps)


def make_plan(job: Job) -> Plan:
    skipped = frozenset(_known_name(name) for name in job.skip)
    elements = parse_pipeline(job.pipeline)
    planned = _expand([each for each in elements if each.name not in SETTINGS])
    planned = _with_options(planned, job.options)
    settings = _settings(elements, job.options, skipped)
    if job.stop_after is not None:
        planned = _up_to(planned, _known_name(job.stop_after))
    planned = [entry for entry in planned if skipped.isdisjoint(_names(entry.step))]
    if _is_for_another_codegen(job):
        planned = [entry for entry in planned if entry != Planned(ShortPointers(), is_implied=True)]
    if _leaves_casts_to_llvm(planned):
        planned.append(Planned(RepairParamCasts(), is_implied=True))
    ours = [entry.step for entry in planned if isinstance(entry.step, Pass)]
    on_ir = [entry for entry in planned if not isinstance(entry.step, AssemblyPass | ReportPass)]
    return Plan(
        ir_steps=_told_what_follows(on_ir),
        assembly_steps=[entry for entry in planned if isinstance(entry.step, AssemblyPass)],
        report_steps=[entry for entry in planned if isinstance(entry.step, ReportPass)],
        disabled=skipped.intersection(catalog.PASSES),
        replaced=frozenset(pass_.replaces for pass_ in ours if pass_.replaces),
        llvm_options=stated_options(settings.get(LlvmOptions.name, LlvmOptions())),
        max_registers=options_of(settings.get(PtxasOptions.name, PtxasOptions()))["maxrregcount"],
        has_outside_units=OutsideUnits.name in settings,
    )


def _settings(
    elements: list[Element], options: Mapping[str, Mapping[str, int]], skipped: frozenset[str]
) -> dict[str, Setting]:
    """`options` may name one that the pipeline does not, and wins where both do."""
    stated: list[tuple[str, Iterable[tuple[str, object]]]] = [(e.name, e.options) for e in elements]
    stated += ((_known_name(name), values.items()) for name, values in options.items())
    found: dict[str, Setting] = {}
    for name, values in stated:
        if name in SETTINGS and name not in skipped:
            found[name] = configured(found.get(name, SETTINGS[name]()), values)
    return found


def _is_for_another_codegen(job: Job) -> bool:
    """Whoever takes IR and no assembly will compile it, and expects the layout that was sent."""
    return "asm" not in job.emit and not {"ir", "bitcode"}.isdisjoint(job.emit)


def _expand(elements: list[Element]) -> list[Planned]:
    planned: list[Planned] = []
    level = 3  # That of the last of LLVM's pipelines, which `reoptimize` repeats.
    for element in elements:
        preset = PRESETS.get(_spelling(element))
        for step in preset or [_step(element, level)]:
            planned.append(Planned(step, is_implied=preset is not None))
            if isinstance(step, LlvmPipeline):
                level = step.level
    return planned


def _step(element: Element, level: int) -> Step:
    name, spelling = element.name, _spelling(element)
    if name in OUR_PASSES:
        return configured(OUR_PASSES[name](), element.options)
    if name not in NAMES:
        raise PipelineError(f"Unknown pass '{clip(spelling)}'. {suggestion(spelling, NAMES)}")
    if element.options:
        raise PipelineError(f"{name} takes no options here.", pass_name=name)
    special: dict[str, Step] = {
        Cleanup.name: Cleanup(),
        Resimplify.name: Resimplify(),
        REOPTIMIZE: Reoptimize(level),
        OutsideLink.name: OutsideLink(),
    }
    return special.get(name) or LlvmPass(name)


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


def _with_options(
    planned: list[Planned], options: Mapping[str, Mapping[str, int]]
) -> list[Planned]:
    for stated, values in options.items():
        name = _known_name(stated)
        if name in SETTINGS:
            continue
        if name not in OUR_PASSES:
            raise PipelineError(f"{name} takes no options here.", pass_name=name)
        if all(entry.step.name != name for entry in planned):
            raise PipelineError(f"`options` names {name}, which the pipeline does not hold.")
        planned = [
            replace(entry, step=configured(entry.step, values.items()))
            if isinstance(entry.step, Pass) and entry.step.name == name
            else entry
            for entry in planned
        ]
    return planned


def _up_to(planned: list[Planned], last: str) -> list[Planned]:
    for position, entry in enumerate(planned):
        if last in _names(entry.step):
            links = [each for each in planned[position + 1 :] if each.step == OutsideLink()]
            return planned[: position + 1] + links  # To stop early does not call the link off.
    steps = ", ".join(dict.fromkeys(entry.step.name for entry in planned))
    raise PipelineError(f"Cannot stop after {last}: the pipeline's steps are {steps}.")


def _names(step: Step) -> list[str]:
    """One of our passes also answers to the name of the one that it replaces."""
    return [step.name, step.replaces] if isinstance(step, Pass) else [step.name]


def _told_what_follows(planned: list[Planned]) -> list[Planned]:
    told, later = [], Later.NOTHING
    for entry in reversed(planned):
        told.append(replace(entry, later=later))
        if isinstance(entry.step, LlvmStep):
            later |= entry.step.does
    return told[::-1]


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
