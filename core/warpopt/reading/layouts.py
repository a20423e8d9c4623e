"""Checks a module's data layout against its target's.

Codegen silently swaps in the target's layout, so a module that was laid out by another would
have its fields moved. Older front ends write other strings, so meaning is compared, not text.
"""

from __future__ import annotations

import re

from warpopt.errors import TargetError
from warpopt.ir import DataLayout, Module, PointerType, StructType, Type, UnsizedTypeError
from warpopt.targets import Space

_BASIC_TYPES = ("i8", "i16", "i32", "i64", "half", "float", "double")
_SCALAR = r"(?:i\d+|half|float|double|ptr)"
_LITERAL_STRUCT = re.compile(rf"(?<!<)\{{ (?:{_SCALAR}, )*{_SCALAR} }}")
_SPACES = (Space.GENERIC, Space.GLOBAL, Space.SHARED, Space.CONSTANT, Space.LOCAL)


def check_layout(module: Module, text: str, expected: str) -> None:
    theirs, ours = module.layout, DataLayout(expected)

    def refuse(what: object) -> TargetError:
        return TargetError(
            f"The module's data layout differs from the target's in {what}. The target's is "
            f'"{expected}". Check that the front end compiled for the GPU.'
        )

    if theirs.big_endian != ours.big_endian:
        raise refuse("its byte order")
    if theirs.stack_space != ours.stack_space:
        raise refuse("the address space of the stack")
    # Old layouts say nothing of wide integers. That matters only where one lies in a struct.
    literal = {struct for struct in _LITERAL_STRUCT.findall(text) if "i128" in struct}
    structs = [*module.type_definitions, *literal]
    types = [PointerType(space) for space in _SPACES]
    for type_ in (*types, *map(module.parse_type, (*_BASIC_TYPES, *sorted(structs)))):
        if _placement(type_, theirs) != _placement(type_, ours):
            raise refuse(f"the size or alignment of {type_}")


def _placement(type_: Type, layout: DataLayout) -> tuple[int, ...]:
    try:
        if isinstance(type_, StructType):
            return (
                layout.size(type_),
                *(layout.offset(type_, i) for i in range(len(type_.fields))),
            )
        return layout.size(type_), layout.alignment(type_)
    except UnsizedTypeError:
        return ()
