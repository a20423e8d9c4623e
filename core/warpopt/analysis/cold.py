"""Which code hardly ever runs. This is a guess: it may decide what pays, never what is legal."""

from __future__ import annotations

import operator
from collections.abc import Callable
from itertools import product, starmap

from warpopt.analysis.calls import known_calls
from warpopt.analysis.graphs import reachable_from
from warpopt.ir import Block, Call, Compare, Function, Instruction, Integer, Value, float_value

_RARE = 100  # An edge is unlikely if its branch's weights make another this many times as likely.
_HUGE = 1e5  # A test for a float beyond this guards a slow path, as in libdevice's `sinf`.
_LOGIC: dict[str, Callable[..., bool]] = {
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "select": lambda condition, yes, no: yes if condition else no,
    "freeze": bool,
}


def is_cold(block: Block) -> bool:
    """Whether only unlikely edges lead to it within its function."""
    function = block.function
    return block not in function.cached(_likely_blocks, function.revision)


def is_rarely_called(function: Function) -> bool:
    calls = known_calls(function)
    return "cold" in function.attributes or bool(calls and all(is_cold(c.block) for c in calls))


def _likely_blocks(function: Function) -> frozenset[Block]:
    return frozenset(reachable_from([function.entry], _likely_successors))


def _likely_successors(block: Block) -> list[Block]:
    branch = block.terminator
    if branch.opcode != "br" or len(block.successors) < 2:
        return block.successors
    yes, no = block.successors
    expected = _by_weights(branch)
    if expected is None:
        expected = _by_ending(yes, no)
    if expected is None:
        expected = _usual_value(branch.operands[0])
    return [yes, no] if expected is None else [yes if expected else no]


def _by_weights(branch: Instruction) -> bool | None:
    elements = branch.function.module.metadata.node(branch.metadata.get("prof", "")).elements
    if elements[:1] != ('!"branch_weights"',):
        return None
    yes, no = (int(weight.split()[-1]) % (1 << 32) for weight in elements[-2:])
    return yes > no if max(yes, no) > _RARE * min(yes, no) else None


def _by_ending(yes: Block, no: Block) -> bool | None:
    yes_fails, no_fails = map(_reports_error, (yes, no))
    return None if yes_fails == no_fails else no_fails


def _reports_error(block: Block) -> bool:
    """Whether it ends in `unreachable`, or calls a function that is marked `cold`."""
    callees = (at.callee for at in block if isinstance(at, Call))
    return block.terminator.opcode == "unreachable" or any(
        isinstance(callee, Function) and "cold" in callee.attributes for callee in callees
    )


def _usual_value(condition: Value, depth: int = 4) -> bool | None:
    if isinstance(condition, Compare):
        return _by_magnitude(condition) if condition.opcode == "fcmp" else None
    if isinstance(condition, Integer):
        return bool(condition.value)
    if not isinstance(condition, Instruction) or condition.opcode not in _LOGIC or not depth:
        return None
    values = [_usual_value(operand, depth - 1) for operand in condition.operands]
    choices = ((False, True) if value is None else (value,) for value in values)
    results = set(starmap(_LOGIC[condition.opcode], product(*choices)))
    return results.pop() if len(results) == 1 else None


def _by_magnitude(test: Compare) -> bool | None:
    bound = float_value(test.operands[1])
    if bound is None or not bound >= _HUGE:
        return None
    return {"lt": True, "le": True, "gt": False, "ge": False}.get(test.predicate[1:])
