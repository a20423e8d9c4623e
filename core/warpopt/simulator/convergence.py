"""Which lanes of a warp run together.

Lanes that part at a branch meet again after it. So of those that wait at operations on the active
lanes, the ones that are furthest behind go first, and the others wait for them to catch up.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from warpopt.analysis.dominators import dominators
from warpopt.ir import Block, Instruction


def progress(path: Sequence[Instruction]) -> list[tuple[int, int, int]]:
    """A key that grows as a thread goes on. The path is its calls, and then where it waits."""
    return [(*_rank(step.block), list(step.block).index(step)) for step in path]


@lru_cache(maxsize=4096)
def _rank(block: Block) -> tuple[int, int]:
    """Less lies ahead of a loop's exit than of its body, in whatever order they are listed."""
    ahead, pending = {block}, [block]
    while pending:
        fresh = set(pending.pop().successors) - ahead
        ahead |= fresh
        pending += fresh
    return -len(ahead), dominators(block.function).order.index(block)
