"""What would free a stack object of its run-time indices."""

from __future__ import annotations

from warpopt.analysis.loops import Loop, loop_info
from warpopt.analysis.pointer_uses import Access
from warpopt.ir import Argument, Call, Instruction, Load, Phi, Value
from warpopt.ir.debug_info import location_in_user_file
from warpopt.ir.loop_hints import hint_nodes, read_hints

_MOST_SELECTED_BYTES = 128
_MOST_UNROLLED_TURNS = 256
_ASKS_FOR_UNROLLING = ("llvm.loop.unroll.enable", "llvm.loop.unroll.full")


def index_fix(indexed: list[Access], size: int | None) -> tuple[Access, str]:
    """The access to blame, and the fix. Unrolling helps only if it fixes every index."""
    loops: dict[Loop, None] = {}
    for access in indexed:
        if not (found := _loops_to_unroll(access.pointer)):
            if size is None or size > _MOST_SELECTED_BYTES:
                return access, "Keep it in shared memory."
            return access, (
                "Replace each run-time index `i` by an unrolled loop over all `j` that tests "
                "`j == i`, or keep it in shared memory."
            )
        loops.update(dict.fromkeys(found))
    lines = sorted(set(filter(None, map(_line, loops))))
    which = "the loop" if len(lines or loops) == 1 else "the loops"
    if lines:
        which += f" at line{'' if len(lines) == 1 else 's'} {', '.join(map(str, lines))}"
    return indexed[0], f"Put `#pragma unroll` on {which}, so that each index is a constant."


def _loops_to_unroll(pointer: Value) -> list[Loop]:
    """Those whose counters make up its offset, or none if unrolling cannot make that constant."""
    loops, seen, pending = [], {pointer}, [pointer]
    while pending:
        value = pending.pop()
        if isinstance(value, Load | Call) or (isinstance(value, Argument) and not value.byval_type):
            return []
        if isinstance(value, Phi):
            loop = loop_info(value.function).loop_of(value.block)
            if loop is None or loop.header is not value.block or not _can_be_unrolled(loop):
                return []
            loops.append(loop)
        if isinstance(value, Instruction):
            pending += [operand for operand in value.operands if operand not in seen]
            seen.update(value.operands)
    return loops


def _can_be_unrolled(loop: Loop) -> bool:
    hints, turns = read_hints(loop.latches[0].terminator), loop.max_trip_count()
    is_asked = any(name in hints for name in _ASKS_FOR_UNROLLING)
    return not is_asked and turns is not None and turns <= _MOST_UNROLLED_TURNS


def _line(loop: Loop) -> int | None:
    branch = loop.latches[0].terminator
    metadata = branch.function.module.metadata
    starts = [node for node in hint_nodes(branch) if metadata.node(node).kind == "DILocation"]
    location = location_in_user_file(metadata, starts[0] if starts else branch.metadata.get("dbg"))
    return location.line if location else None
