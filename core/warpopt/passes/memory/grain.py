"""How wide a piece of a local can be moved as one number.

Memory keeps poison for each byte, but a number is poison as a whole. So a number that holds two of
the program's values would spread poison from one to the other.
"""

from __future__ import annotations

from collections.abc import Iterable

from warpopt.analysis.pointer_uses import Access
from warpopt.ir import (
    ArrayType,
    DataLayout,
    MemoryInstruction,
    StructType,
    Type,
    common_alignment,
    scalar_type,
)

_WIDEST = 16


def grain(moved: Access, others: Iterable[Access]) -> int:
    """The size of the largest pieces of an access that hold no two values of the others."""
    layout, edges = moved.instruction.function.module.layout, []
    for other in others:
        at = other.instruction
        if isinstance(at, MemoryInstruction) and other.reach.overlaps(moved.reach):
            apart = other.offset.join(moved.offset).stride
            edges += [apart, *_number_sizes(at.accessed_type, layout)]
    return common_alignment(_WIDEST, *edges)


def _number_sizes(type_: Type, layout: DataLayout) -> list[int]:
    if isinstance(type_, StructType):
        return [size for field in type_.fields for size in _number_sizes(field, layout)]
    if isinstance(type_, ArrayType):
        return _number_sizes(type_.element, layout)
    return [layout.store_size(scalar_type(type_))]
