"""The values that a value is an unchanged copy of, along the edges and calls that can run."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from warpopt.analysis.attributes import potential_values, reachability
from warpopt.analysis.calls import known_calls
from warpopt.analysis.solver import Attribute
from warpopt.ir import Argument, Function, Instruction, Integer, Phi, Value


def inputs_of(asker: Attribute[Any, Any], value: Value) -> Iterator[Value] | None:
    """For a phi, a select, an argument, or what a function returns. None if they are unknown."""
    is_reachable = reachability.IsReachable
    if isinstance(value, Phi):
        return (v for v, at in value.incoming if asker.ask(reachability.IsTaken, (at, value.block)))
    if isinstance(value, Argument):
        calls = None if value.byval_type else known_calls(value.function)
        if calls is None:
            return None
        return (
            call.arguments[value.position] for call in calls if asker.ask(is_reachable, call.block)
        )
    if isinstance(value, Function):
        ends = (block.terminator for block in value.blocks if block.terminator.opcode == "ret")
        return (end.operands[0] for end in ends if asker.ask(is_reachable, end.block))
    if isinstance(value, Instruction) and value.opcode == "select":
        condition, yes, no = value.operands
        constants = potential_values.values_of(asker, condition)
        if constants is None or not all(isinstance(each.value, Integer) for each in constants):
            return iter((yes, no))
        return (
            arm
            for arm, text in ((yes, "i1 true"), (no, "i1 false"))
            if text in {c.text for c in constants}
        )
    return None
