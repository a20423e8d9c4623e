"""A change, its condition and its effect, in the words of the kernel's author."""

from __future__ import annotations

from collections.abc import Sequence

from warpopt.result import Advice, Figures
from warpopt.trials.advice.changes import ALIGNMENT, THREADS, Change, Subject

_COUNTS = {
    "loads": "loads",
    "stores": "stores",
    "double_instructions": "`double` instructions",
    "instructions": "instructions",
}
_RESOURCES = {
    "stack_bytes": "bytes of stack",
    "spill_bytes": "bytes of spills",
    "registers": "registers",
}
_ACROSS_BARRIERS = (
    " The kernel may synchronize, and `__restrict__` lets values be kept across a barrier: so no "
    "thread may read there what another thread of the launch writes."
)


def as_advice(subject: Subject, change: Change, before: Figures, after: Figures) -> Advice:
    what, condition = _describe(subject, change)
    return Advice(
        kernel=subject.symbol,
        kind=change[0].kind,
        change=what,
        location=change[0].location,
        before=before,
        after=after,
        condition=condition,
        message=f"{what}: {_effect(before, after)}.",
    )


def _describe(subject: Subject, change: Change) -> tuple[str, str]:
    first, names = change[0], _listed(list(dict.fromkeys(edit.name for edit in change)))
    each = names if len(change) == 1 else f"each of {names}"
    match first.kind:
        case "restrict":
            rule = f"What is accessed through {each} is, if written, accessed in no other way."
            if not subject.is_cpp:
                return f"`disjoint` on {names}, in `assume`", rule
            barriers = _ACROSS_BARRIERS if subject.may_synchronize else ""
            return f"`__restrict__` on {names}", rule + barriers
        case "align":
            rule = f"In every launch, {each} is aligned to {ALIGNMENT} bytes."
            if not subject.is_cpp:
                return f"`align` of {ALIGNMENT} on {names}, in `assume`", rule
            return f"`__builtin_assume_aligned(..., {ALIGNMENT})` on {names}", rule
        case "launch-bounds":
            bounds = f"{THREADS}, {first.key}" if first.key else THREADS
            return f"`__launch_bounds__({bounds})`", f"No block has more than {THREADS} threads."
        case "inline":
            return f"Dropping `__noinline__` from {names}", "Always legal. The code may grow."
        case "unroll":
            loops = "loop" if len(change) == 1 else "loops"
            return f"`#pragma unroll` on the {loops} at {names}", "Always legal. The code may grow."
        case "index32":
            which = names or "the kernel's 64-bit indices and their bounds"
            rule = "Each of them, and all that is computed from them, fits in 32 bits."
            return f"32-bit integers (`int`, or `unsigned` for `size_t`) for {which}", rule
        case "fast-math":
            flag = "`--fp contract,flush-denormals,approximate`"
            rule = (
                "Every kernel of the file can do with approximate `float` division, roots and "
                "math functions, and with denormals flushed to zero. Results change."
            )
            return f"Fast math ({flag})", rule
        case "float":
            rule = "The precision of `float` is enough there. Results may change."
            return (
                f"`float` literals (`0.1f` for `0.1`) in the `double` arithmetic of {names}",
                rule,
            )


def _effect(before: Figures, after: Figures) -> str:
    parts = []
    if counts := _differences(before, after, _COUNTS):
        where = (
            f"an iteration of the loop at line {before.loop.line}" if before.loop else "a thread"
        )
        parts.append(f"{where} goes {counts}")
    if resources := _differences(before, after, _RESOURCES):
        parts.append(f"the kernel goes {resources}")
    if before.occupancy != after.occupancy:
        parts.append(f"occupancy goes from {before.occupancy:.0%} to {after.occupancy:.0%}")
    return "; ".join(parts)


def _differences(before: Figures, after: Figures, nouns: dict[str, str]) -> str:
    old, new = vars(before), vars(after)
    changed = [field for field in nouns if old[field] != new[field]]
    if not changed:
        return ""
    olds = [f"{_number(old[field])} {_agreeing(nouns[field], old[field])}" for field in changed]
    return f"from {_listed(olds)} to {_listed([_number(new[field]) for field in changed])}"


def _agreeing(plural: str, count: float) -> str:
    return plural.removesuffix("s") if count == 1 else plural


def _number(count: float) -> str:
    return f"{count:.2f}".rstrip("0").rstrip(".")


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))
