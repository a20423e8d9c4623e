"""Small pieces of arithmetic, for the passes that spell a formula out."""

from __future__ import annotations

import struct
from typing import TypeGuard

from warpopt.ir import Builder, Call, FloatType, Instruction, Integer, IntType, Literal, Value

FLOAT = FloatType("float")
DIVISIONS = ("udiv", "sdiv", "urem", "srem")


def is_freeze(value: Value) -> TypeGuard[Instruction]:
    return isinstance(value, Instruction) and value.opcode == "freeze"


def unfrozen(value: Value) -> Value:
    """What is under its freezes. The value must be reachable, or they may form a cycle."""
    while is_freeze(value):
        value = value.operands[0]
    return value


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
