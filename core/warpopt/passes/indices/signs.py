"""Finds the tests with which a negative index is counted from the end.

`i < 0 ? i + n : i` comes as a comparison that selects a 64-bit integer, or as `(i >> 63) & n`.
"""

from __future__ import annotations

import re

from warpopt.ir import I32, I64, Compare, Function, Instruction, Integer

_COMPARISON = re.compile(r" (%\S+) = icmp (?:slt i(?:32|64) \S+ 0|sgt i(?:32|64) \S+ -1)\b")
_CONDITION = re.compile(r" select i1 (%\S+), i64 ")
_SHIFT = re.compile(r" ashr i64 \S+ 63\b")


def may_test_signs(function: Function) -> bool:
    """False spares the parsing of its body."""
    text = function.body_text
    if text is None or _SHIFT.search(text):
        return True
    conditions = set(_CONDITION.findall(text))
    return bool(conditions and conditions.intersection(_COMPARISON.findall(text)))


def is_sign_test(instruction: Instruction) -> bool:
    """The index is its first operand."""
    constant = instruction.operands[1] if len(instruction.operands) == 2 else None
    if not isinstance(constant, Integer) or constant.type not in (I32, I64):
        return False
    if not isinstance(instruction, Compare):
        return instruction.opcode == "ashr" and constant.value == 63 and constant.type == I64
    return (instruction.predicate, constant.value) in (("slt", 0), ("sgt", -1)) and any(
        isinstance(user, Instruction) and user.opcode == "select" and user.type == I64
        for user in instruction.users
    )


def result_if_natural(test: Instruction) -> int:
    """What a sign test gives for a number that is not negative."""
    return int(isinstance(test, Compare) and test.predicate == "sgt")
