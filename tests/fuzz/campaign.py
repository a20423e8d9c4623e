"""Compiles generated modules with every step verified, and counts what happened."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

import warpopt
from tests.fuzz.families import FAMILIES, IR_PASSES, OURS
from tests.fuzz.unit import Unit

_TURNS = [name for name, family in FAMILIES.items() for _ in range(family.share)]


@dataclass(frozen=True)
class Case:
    """All that decides a module and its pipeline."""

    family: str
    seed: int
    pipeline: str
    left_out: frozenset = frozenset()

    def unit(self):
        family, unit = FAMILIES[self.family], Unit(self.seed, self.left_out)
        unit.dialect = unit.random.choice(family.dialects)
        family.write(unit)
        return unit


@dataclass(frozen=True)
class Outcome:
    case: Case
    verdicts: Counter  # By step and verdict.
    complaint: str | None = None

    def report(self):
        """The module, under comments that say what is wrong."""
        notes = [f"PIPELINE: {self.case.pipeline}", *self.complaint.splitlines()]
        return "".join(f"; {note}\n" for note in notes) + self.case.unit().text()


def draw(seed, family=None):
    family = family or _TURNS[seed % len(_TURNS)]
    return Case(family, seed, FAMILIES[family].pipeline(Random(f"pipeline {seed}")))


def run(case):
    text, check = case.unit().text(), FAMILIES[case.family].check
    # Stock codegen aborts on some uses of a parameter that only the whole preset rewrites.
    is_whole = case.pipeline.startswith("gpu<") or case.pipeline.endswith(OURS)
    emit = ["ir", "asm", "remarks"] if is_whole else ["ir"]
    try:
        result = warpopt.compile(text, pipeline=case.pipeline, emit=emit, verify=True)
    except warpopt.WarpoptError as error:
        notes = getattr(error, "__notes__", [])
        return Outcome(case, Counter(), "\n".join([f"{type(error).__name__}: {error}", *notes]))
    steps = [step for step in result.passes if step.verdict]
    verdicts = Counter((step.name, step.verdict) for step in steps)
    for step in steps:
        if step.verdict == "different":
            return Outcome(case, verdicts, f"{step.name}: {step.verification.message}")
    return Outcome(case, verdicts, check(text, result) if check else None)


def shrink(failure):
    """Leave out each statement without which the same step still fails."""
    culprit = failure.complaint.split()[0]
    for number in range(failure.case.unit().statement_count, 0, -1):
        smaller = run(replace(failure.case, left_out=failure.case.left_out | {number}))
        if smaller.complaint and smaller.complaint.split()[0] == culprit:
            failure = smaller
    return failure


def idle_passes(verdicts):
    """Those that never changed a program in a way that was then seen to be right."""
    return [name for name in IR_PASSES if not verdicts[name, "equal"]]


def count(verdicts, verdict):
    return sum(verdicts[name, verdict] for name in IR_PASSES)
