"""Recognizes the count of a loop from `start` to `end` by `step`, as Python's `range` has it."""

from __future__ import annotations

from typing import NamedTuple

from warpopt.analysis.dominators import dominators
from warpopt.ir import Compare, Instruction, Integer, Phi, Value


class Span(NamedTuple):
    """`division = (end - start) / step`, without signs."""

    division: Instruction
    end: Value


def span_counted_by(count: Value, start: Value, step: Value) -> Span | None:
    """The span, if the count is either 0 or its quotient rounded up."""
    for quotient, carry in _either_order(_unless_zero(count), "add"):
        if not isinstance(quotient, Instruction) or quotient.opcode != "udiv":
            continue
        distance, divisor = quotient.operands
        ends = _operands(distance, "sub")
        if ends[1:] == (start,) and divisor is step and _has_remainder(carry, quotient):
            return Span(quotient, ends[0])
    return None


def _unless_zero(count: Value) -> Value:
    """What a back edge brings was computed from an earlier `start`, so it is not looked into."""
    if not isinstance(count, Phi):
        return count
    others = [(value, block) for value, block in count.incoming if not _is_zero(value)]
    if len(others) != 1 or dominators(count.function).block_dominates(count.block, others[0][1]):
        return count
    return others[0][0]


def _has_remainder(carry: Value, quotient: Instruction) -> bool:
    """Whether it is 1 if the division leaves a remainder, and otherwise 0."""
    for test in _operands(carry, "zext"):
        if isinstance(test, Compare) and test.predicate == "ne" and _is_zero(test.operands[1]):
            return _operands(test.operands[0], "urem") == quotient.operands
    return False


def _operands(value: Value, opcode: str) -> tuple[Value, ...]:
    return value.operands if isinstance(value, Instruction) and value.opcode == opcode else ()


def _either_order(value: Value, opcode: str) -> list[tuple[Value, ...]]:
    operands = _operands(value, opcode)
    return [operands, operands[::-1]] if operands else []


def _is_zero(value: Value) -> bool:
    return isinstance(value, Integer) and value.value == 0
