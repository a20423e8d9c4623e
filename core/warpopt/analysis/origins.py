"""What a value may be the address of.

An *object* is an alloca, a variable, a `byval` argument, or what a kernel's pointer argument points
at. `Unnamed` stands for the objects of a space that have no name here.
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType

from warpopt.ir import Alloca, Argument, Value, space_of
from warpopt.targets import Space


class Unnamed(Enum):
    GLOBAL = Space.GLOBAL  # Whatever the host or the heap can give.
    SHARED = Space.SHARED
    LOCAL = Space.LOCAL
    CONSTANT = Space.CONSTANT
    UNKNOWN = Space.GENERIC  # Anything that has escaped, in any space.

    __hash__ = object.__hash__  # Enum's own is slow.


Object = Value | Unnamed
Origins = Mapping[Object, int | None]
"""Each object, with the offset in it if that is always the same."""

NOWHERE: Origins = MappingProxyType({})
GLOBAL: Origins = MappingProxyType({Unnamed.GLOBAL: None})
UNKNOWN: Origins = MappingProxyType({Unnamed.UNKNOWN: None})


def join(old: Origins, new: Origins) -> Origins:
    """`old` itself, if the other adds nothing."""
    if not old or old is new:
        return new or old
    added = {
        each: offset if each not in old else None
        for each, offset in new.items()
        if each not in old or old[each] not in (offset, None)
    }
    return {**old, **added} if added else old


def moved(origins: Origins, by: int | None) -> Origins:
    if by == 0:
        return origins
    return {each: None if at is None or by is None else at + by for each, at in origins.items()}


def object_space(object_: Object) -> int:
    """The space that an object is in. Codegen may leave a generic `byval` in either of two."""
    if isinstance(object_, Unnamed):
        return object_.value
    if isinstance(object_, Alloca):
        return Space.LOCAL
    is_byval = isinstance(object_, Argument) and "byval" in object_.attributes
    return space_of(object_) or (Space.PARAM if is_byval else Space.GLOBAL)
