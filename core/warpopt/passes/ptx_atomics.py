"""Writes an `atom` as inline PTX, for the forms that LLVM 22's codegen cannot select.

It drops the scope and the ordering of an `atomicrmw`, and its scoped intrinsics take only generic
pointers. Asm hides what it does from all analyses, so this is for the last stage.
"""

from __future__ import annotations

from collections.abc import Sequence

from warpopt.ir import Attributes, Builder, Call, FloatType, InlineAsm, Value, space_of
from warpopt.targets import Space

SPACES = {Space.GLOBAL: "global", Space.SHARED: "shared"}
"""Those that an `atom` can name."""

_REGISTERS = {16: "h", 32: "r", 64: "l"}
_FLOAT_REGISTERS = {16: "h", 32: "f", 64: "d"}


def atom(
    builder: Builder, qualifiers: Sequence[str], operation: str, pointer: Value, *values: Value
) -> Call:
    """`qualifiers` are the ordering and the scope, and `operation` is such as "add.f64"."""
    space = [SPACES[Space(space_of(pointer))]] if space_of(pointer) else []
    sources = "".join(f", ${number}" for number, _ in enumerate(values, 2))
    text = f"{'.'.join(['atom', *qualifiers, *space, operation])} $0, [$1]{sources};"
    registers = ",".join(_register(builder, value) for value in (values[0], pointer, *values))
    asm = InlineAsm(f'asm sideeffect "{text}", "={registers},~{{memory}}"')
    call = Call(values[0].type, asm, (pointer, *values))
    call.attributes = Attributes(["nounwind"])
    return builder.insert(call, "old")


def _register(builder: Builder, value: Value) -> str:
    registers = _FLOAT_REGISTERS if isinstance(value.type, FloatType) else _REGISTERS
    return registers[builder.module.layout.bits(value.type)]
