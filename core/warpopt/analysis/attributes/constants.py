"""Small sets of constants, and arithmetic on them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from warpopt.analysis.points_to import holds_pointer
from warpopt.ir import (
    Compare,
    FloatType,
    Function,
    Instruction,
    Integer,
    IntType,
    Literal,
    Load,
    PointerType,
    Type,
    Value,
)

MAX_CONSTANTS = 8


@dataclass(frozen=True)
class Constant:
    text: str
    value: Value = field(compare=False)


Constants = frozenset[Constant] | None
"""None is any value at all."""


def only(value: Value) -> frozenset[Constant]:
    return frozenset([Constant(repr(value), value)])


def union(sets: Iterable[Constants], limit: int = MAX_CONSTANTS) -> Constants:
    """It stops reading the sets once the answer is known, so that no more need be asked."""
    found = frozenset[Constant]()
    for each in sets:
        if each is None or len(found := found | each) > limit:
            return None
    return found


def single(constants: Constants) -> Value | None:
    return next(iter(constants)).value if constants and len(constants) == 1 else None


def replacement(value: Value, constants: Constants) -> Value | None:
    """The constant to use in place of a value.

    A variable's address replaces only a load: in place of an argument, it would belie a
    `memory(argmem)` on the function.
    """
    constant = single(constants)
    return None if constant and is_address(constant) and not isinstance(value, Load) else constant


def is_address(constant: Value) -> bool:
    """Whether it may hold the address of a variable."""
    return holds_pointer(constant.type) and not isinstance(constant, Literal | Function)


def zero(type_: Type) -> Value:
    if isinstance(type_, IntType):
        return Integer(type_, 0)
    if isinstance(type_, FloatType) and type_.text in ("float", "double"):
        return Literal(type_, "0.000000e+00")
    return Literal(type_, "null" if isinstance(type_, PointerType) else "zeroinitializer")


def is_zero(value: Value) -> bool:
    return isinstance(value, Literal) and (value.is_zero or value.text == "0.000000e+00")


_ON_BITS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "udiv": operator.floordiv,
    "urem": operator.mod,
    "shl": operator.lshift,
    "lshr": operator.rshift,
}
FOLDED = frozenset((*_ON_BITS, "sdiv", "srem", "ashr", "icmp", "zext", "sext", "trunc"))


def fold(instruction: Instruction, operands: Sequence[Value]) -> Value | None:
    """None if the result is unknown, or undefined. Where a flag makes it poison, any will do."""
    type_, opcode, a, b = instruction.type, instruction.opcode, operands[0], operands[-1]
    if not isinstance(type_, IntType):
        return None
    if isinstance(instruction, Compare) and is_zero(a) and is_zero(b):
        a = b = Integer(type_, 0)  # Null pointers too.
    if not (isinstance(a, Integer) and isinstance(b, Integer)):
        return None
    if isinstance(instruction, Compare):
        predicate = instruction.predicate
        pair = (a.value, b.value) if predicate[0] == "s" else (a.unsigned, b.unsigned)
        return Integer(type_, getattr(operator, predicate[-2:])(*pair))
    if len(operands) == 1:
        return Integer(type_, a.value if opcode == "sext" else a.unsigned)
    if ("sh" in opcode and b.unsigned >= type_.bits) or (
        opcode[1:] in ("div", "rem") and not b.value
    ):
        return None
    if opcode in ("sdiv", "srem"):
        quotient = abs(a.value) // abs(b.value) * (1 if (a.value < 0) == (b.value < 0) else -1)
        return Integer(type_, quotient if opcode == "sdiv" else a.value - quotient * b.value)
    if opcode == "ashr":
        return Integer(type_, a.value >> b.unsigned)
    return Integer(type_, _ON_BITS[opcode](a.unsigned, b.unsigned))
