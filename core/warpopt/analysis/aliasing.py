"""Whether two accesses can touch the same bytes."""

from __future__ import annotations

from functools import lru_cache

from warpopt.analysis.addresses import decompose
from warpopt.ir import (
    Alloca,
    Argument,
    DataLayout,
    Instruction,
    MemoryInstruction,
    Value,
    Variable,
    space_of,
)
from warpopt.ir.metadata import Metadata
from warpopt.targets import Space

ALIAS_FACTS = ("tbaa", "tbaa.struct", "alias.scope", "noalias")
"""The kinds of metadata that say what an access cannot overlap."""

# A space that is in neither set, such as NVPTX's shared::cluster, may overlap any other.
_ON_DEVICE = {Space.GLOBAL, Space.CONSTANT}
_SEPARATE = {Space.SHARED, Space.LOCAL, Space.PARAM}


def may_share_object(first: Value, second: Value, layout: DataLayout) -> bool:
    """Whether two pointers can point into one object."""
    a, b = decompose(first, layout).base, decompose(second, layout).base
    if a is b:
        return True
    spaces = {space_of(a), space_of(b)}
    if len(spaces) == 2 and spaces <= _ON_DEVICE | _SEPARATE and spaces & _SEPARATE:
        return False
    if _is_object(a) and _is_object(b):
        return False
    # What a function is given cannot point at what is made for that very call.
    return not any(_is_frame_object(x) and isinstance(y, Argument) for x, y in ((a, b), (b, a)))


def _is_frame_object(base: Value) -> bool:
    return isinstance(base, Alloca) or (isinstance(base, Argument) and "byval" in base.attributes)


def _is_object(base: Value) -> bool:
    """Whether no other base is the same object. All `extern __shared__` arrays are one."""
    return _is_frame_object(base) or (isinstance(base, Variable) and base.linkage != "external")


def is_immutable_tag(metadata: Metadata, tag: str | None) -> bool:
    """Whether a `!tbaa` tag may say that the memory never changes."""
    return tag is not None and "i64 1" in metadata.node(tag).elements[3:]


def types_may_alias(first: Instruction, second: Instruction) -> bool:
    """Whether the source language's type rules (`!tbaa`) let two accesses overlap."""
    if not (isinstance(first, MemoryInstruction) and isinstance(second, MemoryInstruction)):
        return True
    tags = first.metadata.get("tbaa"), second.metadata.get("tbaa")
    return tags_may_alias(first.function.module.metadata, *tags)


@lru_cache(maxsize=4096)
def tags_may_alias(metadata: Metadata, first: str | None, second: str | None) -> bool:
    a, b = (_type_and_ancestors(metadata, tag) for tag in (first, second))
    return not (a and b) or a[-1] != b[-1] or a[0] in b or b[0] in a


def _type_and_ancestors(metadata: Metadata, tag: str | None) -> list[str]:
    """The accessed scalar type up to its root, or nothing for a tag of another form."""
    elements = metadata.node(tag).elements if tag else ()
    if len(elements) < 3:
        return []
    chain = [elements[1]]
    while True:
        elements = metadata.node(chain[-1]).elements
        if not elements or not elements[0].startswith('!"') or elements[2:] not in ((), ("i64 0",)):
            return []
        if len(elements) == 1:
            return chain
        if elements[1] in chain:
            return []
        chain.append(elements[1])
