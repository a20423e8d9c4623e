"""What Numba's calling convention says of a kernel's parameters. All such facts are stated here.

A kernel gets each array as `meminfo, parent, nitems, itemsize, data, shape..., strides...`, and
begins by putting these into a struct. As in NumPy, no extent is negative, and none spans more than
2^63 - 1 bytes. Strides may be anything.
"""

from __future__ import annotations

import re

from warpopt.analysis.ranges import Range
from warpopt.ir import I64, Argument, Function, Instruction, Member, Module, Value

_ENVIRONMENT = "_ZN08NumbaEnv"  # Followed by the rest of its function's mangled name.
_FIELDS = ("meminfo", "parent", "nitems", "itemsize", "data", "shape", "strides")
_ELEMENT = re.compile(r"5ArrayI(.)")
_SIZES = {"s": 2, "t": 2, "i": 4, "j": 4, "f": 4, "x": 8, "y": 8, "d": 8}  # By mangled type.


def numba_functions(module: Module) -> list[Function]:
    """Those that Numba compiled from Python."""
    names = {variable.name for variable in module.variables}
    return [f for f in module.definitions if _ENVIRONMENT + f.name.removeprefix("_ZN") in names]


def array_extents(kernel: Function) -> dict[Argument, Range]:
    """The parameters of one of Numba's kernels that are an array's size or part of its shape."""
    # A tuple of arrays is mangled only once, so all arrays count as having the smallest element.
    itemsize = min((_SIZES.get(code, 1) for code in _ELEMENT.findall(kernel.name)), default=1)
    extent = Range(0, Range.of_width(64).high // itemsize)
    found = {}
    for fields in filter(None, map(_array_fields, kernel.entry)):
        for value in (fields["nitems"], *_elements(fields["shape"])):
            if isinstance(value, Argument) and value.type == I64:
                found[value] = extent
    return found


def _array_fields(last: Instruction) -> dict[str, Value]:
    """What the struct holds, if this completes one. Numba names each insertion by its field."""
    fields: dict[str, Value] = {}
    link: Value = last
    for name in reversed(_FIELDS):
        if not isinstance(link, Member) or link.opcode != "insertvalue":
            return {}
        if link.name.split(".")[:2] != ["inserted", name]:
            return {}
        link, fields[name] = link.operands
    return fields


def _elements(array: Value) -> list[Value]:
    elements = []
    while isinstance(array, Member) and array.opcode == "insertvalue":
        array, element = array.operands
        elements.append(element)
    return elements
