"""The settings that `tune` tries, beside the job's own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from warpopt.job import Job
from warpopt.passes.base import ReportPass
from warpopt.passes.scalarize_arrays import ScalarizeSmallArrays
from warpopt.pipeline.registry import OUR_PASSES
from warpopt.pipeline.variants import Variant
from warpopt.result import PassReport

DEFAULT = Variant("default")
FRUGAL = Variant(
    "frugal", skip=tuple(name for name, pass_ in OUR_PASSES.items() if pass_.spends_registers)
)
BOLD = Variant(
    "bold",
    options={name: pass_.bold_options for name, pass_ in OUR_PASSES.items() if pass_.bold_options},
)
STOCK = Variant(
    "stock",
    skip=tuple(
        name
        for name, pass_ in OUR_PASSES.items()
        if not pass_.is_required and not issubclass(pass_, ReportPass)
    ),
)


def candidates(job: Job, steps: Sequence[PassReport], has_stack: bool) -> list[Variant]:
    """Those that can give other code than these steps gave. A tie goes to the earlier one."""
    changed = {step.name for step in steps if step.changed}
    found = []
    left_to_us = {step.name for step in steps}.difference(map(str.lower, job.options))
    has_selects = ScalarizeSmallArrays.name in changed  # Unrolling may free the array for less.
    if (has_stack or has_selects) and (
        options := {n: o for n, o in BOLD.options.items() if n in left_to_us}
    ):
        found.append(replace(BOLD, options=options))
    gainful = changed.intersection(STOCK.skip)
    if set() < changed.intersection(FRUGAL.skip) < gainful:
        found.append(FRUGAL)
    if gainful:
        found.append(STOCK)
    return found
