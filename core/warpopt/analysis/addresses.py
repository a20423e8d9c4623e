"""Where a pointer points, as a base and an offset, and how it is aligned."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from warpopt.ir import (
    Alloca,
    Argument,
    Call,
    Cast,
    DataLayout,
    Expression,
    GetElementPtr,
    Instruction,
    Integer,
    Phi,
    PointerType,
    StructType,
    Type,
    Value,
    Variable,
    common_alignment,
    member_type,
)

_STEPS = (GetElementPtr, Cast, Expression)
_FACTOR_DEPTH = 6
_MAX_FACTOR = 256


class Address(NamedTuple):
    """`base + constant + sum(index * scale)`, in bytes."""

    base: Value
    constant: int
    scales: Mapping[Value, int]  # By index.


def step(pointer: Value, layout: DataLayout) -> Address | None:
    """A getelementptr or a cast between spaces, in terms of its own operand."""
    if not isinstance(pointer, _STEPS) or not isinstance(pointer.type, PointerType):
        return None
    base = pointer.operands[0]
    if pointer.opcode in ("addrspacecast", "bitcast"):
        return Address(base, 0, {})
    if isinstance(pointer, Cast) or (type_ := pointer.element_type) is None:
        return None
    return Address(base, *linear_offset(layout, pointer.type.space, type_, pointer.operands[1:]))


@lru_cache(maxsize=4096)
def linear_offset(
    layout: DataLayout, space: int, type_: Type, indices: tuple[Value, ...]
) -> tuple[int, Mapping[Value, int]]:
    """What the indices of a getelementptr add: a constant, and a multiple of each variable one."""
    constant, scales = 0, dict[Value, int]()
    for position, index in enumerate(indices):
        if position and isinstance(type_, StructType):
            assert isinstance(index, Integer)
            constant += layout.offset(type_, index.value)
            type_ = type_.fields[index.value]
            continue
        type_ = member_type(type_, 0) if position else type_
        if isinstance(index, Integer):
            constant += index.value * layout.size(type_)
        elif size := layout.size(type_):
            scales[index] = scales.get(index, 0) + size
    return Integer(layout.index_type(space), constant).value, scales


def decompose(pointer: Value, layout: DataLayout) -> Address:
    """Look through all getelementptrs and casts between spaces."""
    constant, scales, seen = 0, dict[Value, int](), set()
    while pointer not in seen and (link := step(pointer, layout)):  # Dead code may hold a cycle.
        seen.add(pointer)
        pointer = link.base
        constant += link.constant
        for index, scale in link.scales.items():
            scales[index] = scales.get(index, 0) + scale
    return Address(pointer, constant, scales)


def bases(pointer: Value, layout: DataLayout) -> list[Value]:
    """Look through phis and selects too."""
    found, seen, pending = [], set[Value](), [pointer]
    while pending:
        if (base := decompose(pending.pop(), layout).base) not in seen:
            seen.add(base)
            if isinstance(base, Instruction) and base.opcode in ("phi", "select"):
                pending += (operand for operand in base.operands if operand.type == base.type)
            else:
                found.append(base)
    return found


def known_alignment(pointer: Value, layout: DataLayout) -> int:
    address = decompose(pointer, layout)
    return offset_alignment(address, _alignment_of(address.base))


def offset_alignment(address: Address, of_base: int) -> int:
    """How an address is aligned, given how its base is."""
    strides = (scale * _factor(index) for index, scale in address.scales.items())
    return common_alignment(of_base, address.constant, *strides)


def _factor(value: Value, path: tuple[Value, ...] = ()) -> int:
    """A power of two that divides an integer. Wrapping and extending keep its low bits."""
    if isinstance(value, Integer):
        return common_alignment(_MAX_FACTOR, value.unsigned)
    if value in path:
        return _MAX_FACTOR  # By induction: no operation here has less than all its operands.
    if not isinstance(value, Instruction) or len(path) >= _FACTOR_DEPTH:
        return 1
    path, operands = (*path, value), value.operands
    if value.opcode in ("zext", "sext", "trunc"):
        return _factor(operands[0], path)
    if value.opcode == "shl" and isinstance(amount := operands[1], Integer):
        return min(_factor(operands[0], path) << min(amount.unsigned, 8), _MAX_FACTOR)
    if isinstance(value, Phi) and len(value.incoming) == 2:
        operands = operands[::2]
    elif value.opcode not in ("add", "sub", "or", "and", "mul"):
        return 1
    left, right = (_factor(operand, path) for operand in operands)
    if value.opcode == "mul":
        return min(left * right, _MAX_FACTOR)
    return max(left, right) if value.opcode == "and" else min(left, right)


def _alignment_of(base: Value) -> int:
    if isinstance(base, Alloca | Variable):
        return base.align
    if isinstance(base, Argument):
        return base.attributes.number("align") or 1
    if isinstance(base, Call):
        return base.return_attributes.number("align") or 1
    return 1
