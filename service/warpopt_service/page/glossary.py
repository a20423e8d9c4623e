"""What a report's words mean. The report carries these texts, so its links need no network."""

from __future__ import annotations

from collections.abc import Iterable

from markdown_it import MarkdownIt
from markupsafe import Markup

from warpopt import PassReport, Remark
from warpopt.explanations import explain

TERMS = {
    "stock": "LLVM's own pipeline at the same level, with the same floating-point choices, "
    "promises and limits of LLVM, and with no step left out.",
    "Stack bytes": "Memory that each thread needs for what registers cannot hold, along its "
    "deepest chain of calls. It is as far away as global memory. Less is better.",
    "Spill bytes": "Values that were moved to the stack because registers ran out. Less is better.",
    "Registers": "Those of each thread. With fewer, more threads can run at once.",
    "Generic accesses": "Loads, stores and atomics that name no address space (AMD says flat), so "
    "that the hardware must find it each time. Less is better.",
    "Widest access": "The most bytes that one load or store of global memory moves, in the "
    "kernel's own code. More is better: the same data takes fewer instructions.",
    "Shared bytes": "Shared memory (AMD's LDS) of a fixed size, for each block. With less, more "
    "blocks can run at once.",
    "Occupancy": "The share of a multiprocessor's threads for which there are registers.",
    "missed": "A rewrite was not made, and the remark says what you can change.",
    "passed": "A rewrite was made.",
    "analysis": "A fact about the code or the compile.",
    "equal": "The simulator ran the code before and after the step, and saw no difference. "
    "This is testing, not proof.",
    "different": "The step changed what the code does, so it was undone.",
    "inconclusive": "The simulator could not run all the changed code to a result. The step stays.",
    "no verdict": "Only warpopt's own steps on IR are verified, and only if they changed the code.",
}

_MARKDOWN = MarkdownIt("js-default")  # It has tables, and escapes HTML.
for _rule in ("link_open", "link_close"):  # What they lead to is not at hand.
    _MARKDOWN.add_render_rule(_rule, lambda *_: "")


def explanations(remarks: Iterable[Remark]) -> dict[str, Markup]:
    """By id, for those that this release knows."""
    found = {id_: explain(id_) for id_ in sorted({remark.id for remark in remarks})}
    return {id_: Markup(_MARKDOWN.render(text.markdown)) for id_, text in found.items() if text}


def why_no_verdict(step: PassReport) -> str:
    """For a step that changed the code, in a job that asked for verdicts."""
    if step.name in ("fp", "assume"):
        return "This step states what the code means, so there is nothing to compare it with."
    return "LLVM's steps and steps on assembly are never verified."
