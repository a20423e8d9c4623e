"""The pointers inside a kernel's by-value arguments, and which of them are promised disjoint.

LLVM has no `noalias` for a member, so the kernel lists them in an attribute of ours, each as its
argument's position and its offset: `"warpopt-disjoint"="0:0 0:16"`. It also lists the plain
pointers for which `noalias` would say too much.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from warpopt.ir import (
    Argument,
    ArrayType,
    Attributes,
    DataLayout,
    PointerType,
    StructType,
    Type,
    member_type,
)
from warpopt.targets import Space

_ATTRIBUTE = '"warpopt-disjoint"'
_MOST_MEMBERS = 64  # Of one argument. It is safe to know nothing of the rest.


class PointerMember(NamedTuple):
    offset: int
    indices: tuple[int, ...]
    type: PointerType


def value_type(argument: Argument) -> Type:
    """What the host passes, whether the kernel gets it in memory or not."""
    text = argument.attributes.get("byval") or argument.attributes.get("byref")
    return argument.type if text is None else argument.function.module.parse_type(text)


def is_in_memory(argument: Argument) -> bool:
    return "byval" in argument.attributes or "byref" in argument.attributes


def pointer_members(argument: Argument) -> list[PointerMember]:
    """Those that can point to global memory. A plain pointer argument is its own one member."""
    layout = argument.function.module.layout
    return list(islice(_members(value_type(argument), layout, 0, ()), _MOST_MEMBERS))


def disjoint_members(argument: Argument) -> list[PointerMember]:
    offsets = {offset for position, offset in _listed(argument) if position == argument.position}
    members = pointer_members(argument) if offsets else []
    return [each for each in members if each.offset in offsets]


def stand_in(argument: Argument, member: PointerMember) -> Argument:
    """The `noalias` argument that a disjoint member is as good as. No instruction uses it."""
    twin = Argument(member.type, argument.name, Attributes(["noalias"]))
    twin.parent, twin.position = argument.function, argument.position
    return twin


def promise_disjoint(argument: Argument, members: Iterable[PointerMember]) -> None:
    pairs = _listed(argument) | {(argument.position, member.offset) for member in members}
    text = " ".join(f"{position}:{offset}" for position, offset in sorted(pairs))
    argument.function.attributes = argument.function.attributes.plus(f'{_ATTRIBUTE}="{text}"')


def _listed(argument: Argument) -> set[tuple[int, int]]:
    kernel = argument.function
    text = kernel.attributes.get(_ATTRIBUTE) if kernel.is_kernel else None
    return {(int(a), int(b)) for a, b in re.findall(r"(\d{1,9}):(\d{1,9})", text or "")}


def _members(
    type_: Type, layout: DataLayout, offset: int, indices: tuple[int, ...]
) -> Iterator[PointerMember]:
    if isinstance(type_, PointerType) and type_.space in (Space.GENERIC, Space.GLOBAL):
        yield PointerMember(offset, indices, type_)
    elif isinstance(type_, StructType | ArrayType):
        for index in range(type_.count if isinstance(type_, ArrayType) else len(type_.fields)):
            start, is_empty = offset + layout.offset(type_, index), True
            for member in _members(member_type(type_, index), layout, start, (*indices, index)):
                is_empty = False
                yield member
            if is_empty and isinstance(type_, ArrayType):
                return
