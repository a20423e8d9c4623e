"""What the passes share that ask LLVM to unroll a loop a number of times."""

from __future__ import annotations

from warpopt.analysis.loops import Loop
from warpopt.analysis.unrolling import UNROLL, UNROLLED_BY, back_branches, unroll_factor
from warpopt.ir import Instruction, Value
from warpopt.ir.loop_hints import hint, hint_nodes, set_hints


def hint_count(loop: Loop, count: int) -> None:
    """The follow-up hint keeps LLVM from closing the result to ptxas with `nounroll`."""
    metadata, branches = loop.header.function.module.metadata, back_branches(loop)
    add, kept = metadata.add, hint_nodes(branches[0])
    factor = add(hint(UNROLLED_BY, f"i32 {count * unroll_factor(loop)}"))
    asked = add(hint(f"{UNROLL}count", f"i32 {count}"))
    inherited = [node for node in kept if not metadata.node(node).kind]
    set_hints(branches, [*kept, asked, add(hint(f"{UNROLL}followup_unrolled", *inherited, factor))])


def without_extension(value: Value) -> Value:
    is_extension = isinstance(value, Instruction) and value.opcode in ("sext", "zext")
    return value.operands[0] if isinstance(value, Instruction) and is_extension else value
