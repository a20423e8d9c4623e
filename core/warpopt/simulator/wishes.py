"""What an input should be like, judged by what the program goes on to do with it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warpopt.ir import (
    I64,
    Alloca,
    Argument,
    ArrayType,
    Call,
    Compare,
    DataLayout,
    Function,
    Instruction,
    IntType,
    Literal,
    Load,
    Member,
    PointerType,
    Store,
    StructType,
    Type,
    Value,
    member_type,
)
from warpopt.simulator.encoding import Encoding

_MOVES = ("phi", "select", "freeze", "addrspacecast", "bitcast")


class Wish(NamedTuple):
    """One scalar of a value, as it should be invented."""

    offset: int
    type: Type
    may_be_null: bool = False
    bounds: range | None = None


def wishes_for(value: Argument | Instruction, encoding: Encoding) -> list[Wish]:
    holders = _holders(value, encoding.layout)
    wishes = []
    for offset, type_ in encoding.scalars(value.type):
        users = [user for holder in holders.get(offset, ()) for user in _final_users(holder)]
        cast = next((user for user in users if user.opcode == "inttoptr"), None)
        if type_ == I64 and cast and isinstance(cast.type, PointerType):
            type_ = cast.type
        is_tested = any(isinstance(u, Compare) and any(map(_is_null, u.operands)) for u in users)
        wishes.append(Wish(offset, type_, is_tested, promised_range(value)))
    return wishes


def is_only_copied(value: Argument | Load) -> bool:
    """Whether its bytes need not be decided, since all that the program does is move them."""
    return (
        not isinstance(value.type, PointerType)
        and promised_range(value) is None
        and all(isinstance(user, Store) for user in value.users)
    )


def promised_range(value: Argument | Instruction) -> range | None:
    """The values that a `range` attribute or node allows. It may run past the type's largest."""
    if not isinstance(value.type, IntType):
        return None
    text = None
    if isinstance(value, Argument):
        text = value.attributes.get("range")
    elif isinstance(value, Load) and (node := value.metadata.get("range")):
        text = " ".join(value.function.module.metadata.node(node).elements)
    ends = [int(number) for number in re.findall(r" (-?\d+)", text or "")]
    if len(ends) != 2:
        return None
    modulus = 1 << value.type.bits
    return range(ends[0] % modulus, ends[0] % modulus + (ends[1] - ends[0]) % modulus)


def _is_null(value: Value) -> bool:
    return isinstance(value, Literal) and value.text == "null"


def _holders(value: Value, layout: DataLayout, start: int = 0) -> dict[int, list[Value]]:
    """By offset, the values that hold one scalar of this one."""
    if not isinstance(value.type, StructType | ArrayType):
        return {start: [value]}
    holders: dict[int, list[Value]] = {}
    for user in value.users:
        if isinstance(user, Member) and user.opcode == "extractvalue":
            offset = start
            type_: Type = value.type
            for index in user.indices:
                assert isinstance(type_, StructType | ArrayType)
                offset, type_ = offset + layout.offset(type_, index), member_type(type_, index)
            for at, found in _holders(user, layout, offset).items():
                holders.setdefault(at, []).extend(found)
    return holders


def _final_users(value: Value) -> Iterator[Instruction]:
    """The instructions that a value reaches unchanged, or with an offset added to it."""
    seen, pending = {value}, [value]
    while pending:
        for user, position in pending.pop().uses:
            assert isinstance(user, Instruction)
            if not (heirs := _heirs(user, position)):
                yield user
            pending += (heir for heir in heirs if heir not in seen)
            seen.update(heirs)


def _heirs(user: Instruction, position: int) -> Sequence[Value]:
    """The values that go on to hold an operand. Unoptimized code keeps each in a stack slot."""
    if isinstance(user, Call) and isinstance(user.callee, Function) and user.callee.is_defined:
        return user.callee.arguments[position : position + 1]
    if isinstance(user, Store) and position == 0 and isinstance(user.pointer, Alloca):
        return [reader for reader in user.pointer.users if isinstance(reader, Load)]
    return [user] if user.opcode in _MOVES or _adds_offset(user, position) else []


def _adds_offset(user: Instruction, position: int) -> bool:
    if user.opcode != "add":
        return False
    other = user.operands[1 - position]
    return isinstance(other, Literal) or getattr(other, "opcode", "") in ("mul", "shl")
