"""Orders stack slots of odd sizes so that some start at a multiple of 16, with no padding.

Codegen lays slots out in their order. Two arrays of 120 bytes fill 240: the first is aligned for
nothing, and so is whatever follows the second.
"""

from __future__ import annotations

from collections.abc import Sequence

from warpopt.analysis.dominators import dominators
from warpopt.ir import Alloca, Call, is_lifetime_marker


def pack(slots: Sequence[Alloca], wanted: Sequence[Alloca], width: int) -> dict[Alloca, int]:
    """Each slot's offset, in their new order, or nothing if they would need padding between them.

    The `wanted` get the aligned places, the first of them first.
    """
    sizes = {slot: slot.size or 0 for slot in slots}
    is_plain = all(slot.align <= width and not slot.operands for slot in slots)
    if not is_plain or not _live_together(slots):
        return {}
    ranks = dict.fromkeys(slots, 0) | {slot: n for n, slot in enumerate(reversed(wanted), 1)}
    offsets, end = dict[Alloca, int](), 0
    while sizes:
        fitting = [slot for slot in sizes if end % slot.align == 0]
        if not fitting:
            return {}
        if end % width:  # Reach the next aligned place, with a slot that least needs one.
            slot = min(fitting, key=lambda s: ((end + sizes[s]) % width > 0, ranks[s]))
        else:
            slot = min(fitting, key=lambda s: (sizes[s] % width > 0, -ranks[s]))
        offsets[slot] = end
        end += sizes.pop(slot)
    return offsets


def _live_together(slots: Sequence[Alloca]) -> bool:
    """Otherwise codegen lets some share their bytes, and the offsets are not known."""
    users = (user for slot in slots for user in slot.users)
    markers = [user for user in users if isinstance(user, Call) and is_lifetime_marker(user)]
    starts = [marker for marker in markers if ".start" in marker.intrinsic]
    ends = [marker for marker in markers if ".end" in marker.intrinsic]
    tree = dominators(slots[0].function)
    return not markers or any(
        all(start is last or tree.dominates(start, last) for start in starts)
        and all(tree.dominates(last, end) for end in ends)
        for last in starts
    )
