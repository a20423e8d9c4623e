"""Makes an instruction from an earlier one that differed only in the names of its values.

Inlining and unrolling repeat a few shapes many times, and copying one is several times faster
than parsing it. The *shape* of a statement is its text with the local names cut out.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Hashable

from warpopt.ir.instructions import PLACEMENT, Call, Instruction, Opaque
from warpopt.ir.names import NAME
from warpopt.ir.types import VOID, Type
from warpopt.ir.values import Value

_LOCAL = re.compile(rf"%({NAME})")


def shape_of(statement: str, type_names: Collection[str]) -> tuple[Hashable, list[str]]:
    """A statement's shape, and the names that were cut out. Names of types are part of a shape."""
    parts = _LOCAL.split(statement)
    names = parts[1::2]
    for name in names:
        if name in type_names:
            parts[1::2] = [name if name in type_names else "" for name in names]
            return tuple(parts), [name for name in names if name not in type_names]
    return "%".join(parts[::2]), names


class Template:
    def __init__(self, instruction: Instruction, holes: list[int]) -> None:
        self._class = type(instruction)
        # A copy, since a pass may edit the instruction. Keys that are there already cost less.
        self._fields = dict(vars(instruction)) | dict.fromkeys(PLACEMENT)
        self._operands = list(instruction.operands)
        self._has_result = instruction.type != VOID  # Whose name then comes first.
        numbered = enumerate(holes, self._has_result)
        self._holes = [(at, self._operands[at].type, index) for index, at in numbered]

    @classmethod
    def of(cls, instruction: Instruction, names: list[str]) -> Template | None:
        """None unless the names are just the result's and the operands', in that order."""
        operands = instruction.operands
        holes = [at for at, operand in enumerate(operands) if operand.reference[0] == "%"]
        if isinstance(instruction, Opaque) or (
            isinstance(instruction, Call) and len(operands) - 1 in holes
        ):
            return None
        spelt = [operands[hole].name for hole in holes]
        if instruction.type != VOID:
            spelt.insert(0, instruction.name)
        return cls(instruction, holes) if spelt == names else None

    def fill(self, names: list[str], local: Callable[[str, Type], Value]) -> Instruction:
        operands = self._operands.copy()
        for position, type_, index in self._holes:
            operands[position] = local(names[index], type_)
        if self._has_result:
            self._fields["name"] = names[0]
        return self._class.from_fields(self._fields, operands)
