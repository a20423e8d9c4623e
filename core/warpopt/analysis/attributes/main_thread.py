"""Whether only one thread of a team runs a block: a generic kernel's main thread, or thread 0."""

from __future__ import annotations

from warpopt.analysis.callees import Trait, has_trait
from warpopt.analysis.callees.openmp import THREAD_ID
from warpopt.analysis.calls import known_calls
from warpopt.analysis.openmp import omp_kernel
from warpopt.analysis.runtime import runtime_name
from warpopt.analysis.solver import Attribute
from warpopt.ir import Block, Compare


class IsMainThreadOnly(Attribute[Block, bool]):
    best, worst = True, False

    def update(self) -> bool:
        block = self.position
        if block is not block.function.entry:
            starts = (start for start in block.predecessors if not _admits_one(start, block))
            return all(self.ask(IsMainThreadOnly, start) for start in starts)
        calls = known_calls(block.function)
        return calls is not None and all(self.ask(IsMainThreadOnly, call.block) for call in calls)


def _admits_one(start: Block, end: Block) -> bool:
    if (kernel := omp_kernel(start.function)) and kernel.is_generic and end is kernel.start:
        return True
    branch = start.terminator
    test = branch.operands[0] if branch.opcode == "br" and len(start.successors) == 2 else None
    if not isinstance(test, Compare) or test.predicate not in ("eq", "ne"):
        return False
    thread, zero = test.operands
    is_id = runtime_name(thread) == THREAD_ID or has_trait(thread, Trait.THREAD_INDEX)
    return (
        is_id
        and zero.reference == "0"
        and end is branch.operands[1 if test.predicate == "eq" else 2]
    )
