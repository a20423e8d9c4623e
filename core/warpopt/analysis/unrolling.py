"""What was asked for a loop's unrolling, and what has been done already."""

from __future__ import annotations

import re
from itertools import accumulate
from operator import mul

from warpopt.analysis.loops import Loop
from warpopt.ir import Instruction, Integer, Phi, Value
from warpopt.ir.loop_hints import read_hints

UNROLL = "llvm.loop.unroll."
UNROLLED_BY = "warpopt.loop.unrolled_by"
"""Our own hint: how many iterations of the source one turn of the loop runs."""

_COPY_NUMBER = re.compile(r"\.(\d{1,2})$")
_COPY_NUMBERS = re.compile(r"(\.\d{1,2})+$")  # A loop may be unrolled more than once.
_REMAINDER = re.compile(r"\.(epil|prol)\d*\b")


def back_branches(loop: Loop) -> list[Instruction]:
    return [latch.terminator for latch in loop.latches]


def hints_of(loop: Loop) -> dict[str, tuple[str, ...]]:
    return {name: it for branch in back_branches(loop) for name, it in read_hints(branch).items()}


def is_remainder(loop: Loop) -> bool:
    """Whether it runs the iterations that an unrolled loop leaves over."""
    return _REMAINDER.search(loop.header.name) is not None


def is_settled_by_user(loop: Loop) -> bool:
    """Whether a pragma forbids unrolling it, or has been carried out. LLVM marks both alike."""
    hints = hints_of(loop)
    is_off = f"{UNROLL}disable" in hints or "llvm.loop.disable_nonforced" in hints
    return (is_off and not is_remainder(loop)) or hints.get(f"{UNROLL}count") == ("i32 1",)


def unroll_factor(loop: Loop) -> int:
    """LLVM's unroller leaves no mark but names: the last of four copies of `%i` is `%i.3`."""
    if stated := re.fullmatch(r"i32 ([1-9]\d*)", "".join(hints_of(loop).get(UNROLLED_BY, ()))):
        return int(stated[1])
    if _COPY_NUMBER.search(loop.header.name):
        return 1  # The whole loop is a copy, and its names tell of the loop around it.
    carried = (value for phi in loop.header.phis for value, block in phi.incoming if block in loop)
    # SROA numbers its phis in the same way.
    names = (v.name for v in carried if isinstance(v, Instruction) and not isinstance(v, Phi))
    return 1 + max((int(m[1]) for m in map(_COPY_NUMBER.search, names) if m), default=0)


def iterations_per_turn(loop: Loop) -> int:
    """As `unroll_factor`, but a name counts only on a counter whose step bears it out.

    Any other value may have its number from an inner loop that was unrolled in full.
    """
    if UNROLLED_BY in hints_of(loop) or _COPY_NUMBER.search(loop.header.name):
        return unroll_factor(loop)
    factors = [1]
    for phi in loop.header.phis:
        for value in (value for value, block in phi.incoming if block in loop):
            numbers = _COPY_NUMBERS.search(value.name)
            copies = [int(number) + 1 for number in numbers[0].split(".")[1:]] if numbers else []
            claimed = accumulate(reversed(copies), mul)
            factors += (times for times in claimed if _is_stepped(loop, phi, value, times))
    return max(factors)


def _is_stepped(loop: Loop, phi: Phi, value: Value, times: int) -> bool:
    """Whether the value is the phi after so many invariant steps, which may be folded into one."""
    steps: list[Value] = []
    while isinstance(value, Instruction) and value.opcode in ("add", "sub", "getelementptr"):
        varying = [operand for operand in value.operands if not loop.is_invariant(operand)]
        if len(varying) != 1:
            return False
        steps += filter(loop.is_invariant, value.operands)
        value = varying[0]
    is_folded = len(steps) == 1 and (
        not isinstance(steps[0], Integer) or not steps[0].value % times
    )
    return value is phi and (is_folded or len(steps) == times)
