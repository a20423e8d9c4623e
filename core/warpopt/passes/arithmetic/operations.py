"""Small pieces of arithmetic, for the passes that spell a formula out."""

from __future__ import annotations

import struct
from typing import TypeGuard

from warpopt.analysis.dominators import dominators
from warpopt.ir import (
    I32,
    Builder,
    Call,
    Cast,
    FloatType,
    Function,
    Instruction,
    Integer,
    IntType,
    Literal,
    Type,
    Value,
)
from warpopt.ir.search import instructions_of

FLOAT = FloatType("float")
DIVISIONS = ("udiv", "sdiv", "urem", "srem")


def is_freeze(value: Value) -> TypeGuard[Instruction]:
    return isinstance(value, Instruction) and value.opcode == "freeze"


def unfrozen(value: Value) -> Value:
    """What is under its freezes. The value must be reachable, or they may form a cycle."""
    while is_freeze(value):
        value = value.operands[0]
    return value


def known_divisor(division: Instruction) -> Value:
    """The divisor or, if that is sure to be the same number, what it is a freeze of."""
    function, divisor = division.function, division.operands[1]
    if is_freeze(divisor) and divisor in function.cached(_idle_freezes, function.revision):
        return divisor.operands[0]
    return divisor


def _idle_freezes(function: Function) -> set[Value]:
    """Those whose first use is always as a divisor. A freeze of poison might be 0 there."""
    tree, found = dominators(function), set[Value]()
    for freeze in instructions_of(function, "freeze"):
        users = {user for user in freeze.users if isinstance(user, Instruction)}
        divisions = {u for u in users if u.opcode in DIVISIONS and u.operands[1] is freeze}
        if all(any(tree.dominates(d, user) for d in divisions) for user in users - divisions):
            found.add(freeze)
    return found


def denormal_mode(function: Function, type_: Type) -> tuple[str, str]:
    """What becomes of subnormal results and of subnormal operands, such as "preserve-sign"."""
    stated = function.attributes
    own = stated.get('"denormal-fp-math-f32"') if type_ == FLOAT else None
    results, _, operands = (own or stated.get('"denormal-fp-math"') or "ieee").partition(",")
    return results, operands or results


def width(value: Value) -> int:
    assert isinstance(value.type, IntType)
    return value.type.bits


def integer_like(value: Value, number: int) -> Integer:
    return Integer(IntType(width(value)), number)


def float_constant(number: float) -> Literal:
    """The nearest `float`."""
    (rounded,) = struct.unpack("f", struct.pack("f", number))
    return Literal(FLOAT, f"0x{struct.pack('>d', rounded).hex().upper()}")


def call_intrinsic(builder: Builder, name: str, *arguments: Value) -> Call:
    """The result has the type of the first argument."""
    types = [argument.type for argument in arguments]
    return builder.call(builder.module.declare(f"llvm.{name}", types[0], types), arguments)


def resize(builder: Builder, value: Value, bits: int, is_signed: bool = False) -> Value:
    extension = "sext" if is_signed else "zext"
    return builder.cast("trunc" if bits < width(value) else extension, value, IntType(bits))


def negate(builder: Builder, value: Value) -> Value:
    return builder.binary("sub", integer_like(value, 0), value)


def low_half(builder: Builder, value: Value) -> Value:
    if isinstance(value, Integer):
        return Integer(I32, value.value)
    if (
        isinstance(value, Cast)
        and value.opcode in ("sext", "zext")
        and value.operands[0].type == I32
    ):
        return value.operands[0]
    return builder.cast("trunc", value, I32)
