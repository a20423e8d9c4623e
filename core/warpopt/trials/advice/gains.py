"""Whether a change helped by a margin that its author would act on, and where that shows."""

from __future__ import annotations

from warpopt.result import AdviceKind, Figures
from warpopt.trials.advice.profiles import Profile

_NOISE = 1.1  # A count may rise by this factor, and be no loss.
_HOT = 0.5  # The share of a thread's instructions that makes a loop stand for the kernel.
# A change counts by the instructions that it saves only from this share on. With `restrict` and
# `align`, fewer instructions alone come from other unrolling.
_INSTRUCTION_MARGINS = {"inline": 0.15, "index32": 0.15, "fast-math": 0.2, "unroll": 0.35}


def gain(kind: AdviceKind, before: Figures, after: Figures) -> float:
    """0 if it is not worth telling. Otherwise, the greater the better."""
    stack = _saving(before.stack_bytes, after.stack_bytes, margin=0.25, least=16)
    stack = max(stack, _saving(before.spill_bytes, after.spill_bytes, margin=0.25, least=16))
    if after.stack_bytes > before.stack_bytes or after.spill_bytes > before.spill_bytes:
        return 0
    if not stack and _is_slower(before, after):
        return 0
    least = 0.5 if before.loop else 2
    total = 2 * stack
    if kind in ("restrict", "align", "inline", "unroll"):
        total += _saving(_accesses(before), _accesses(after), 0.2, least)
    if margin := _INSTRUCTION_MARGINS.get(kind):
        total += _saving(before.instructions, after.instructions, margin, 5 * least)
    if kind == "float":
        enough = max(least, before.instructions / 100)
        total += _saving(before.double_instructions, after.double_instructions, 0.25, enough)
    if kind in ("launch-bounds", "index32", "inline"):
        total += _saving(1 / before.occupancy, 1 / after.occupancy, margin=0.16, least=0) / 2
    return total / 2 if kind == "fast-math" else total  # It changes results.


def _is_slower(before: Figures, after: Figures) -> bool:
    has_more_work = after.instructions > _NOISE * before.instructions
    has_more_accesses = _accesses(after) > _NOISE * _accesses(before)
    return has_more_work or has_more_accesses or after.occupancy < 0.75 * before.occupancy


def _accesses(figures: Figures) -> float:
    return figures.loads + figures.stores


def _saving(before: float, after: float, margin: float, least: float) -> float:
    saved = before - after
    return saved / before if saved > 0 and saved >= max(least, margin * before) else 0


def telling_figures(kind: AdviceKind, before: Profile, after: Profile) -> tuple[Figures, Figures]:
    """Those of the innermost hot loop in which the gain shows, or else the whole thread's."""
    for location, loop in sorted(before.loops.items(), key=lambda item: item[1].share):
        if loop.share >= _HOT and location in after.loops:
            figures = loop.iteration, after.loops[location].iteration
            if gain(kind, *figures):
                return figures
    return before.thread, after.thread
