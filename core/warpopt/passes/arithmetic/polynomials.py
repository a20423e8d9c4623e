"""An integer or an address, multiplied out into a sum of products. All of it may wrap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from warpopt.analysis.addresses import step
from warpopt.analysis.ranges import range_at
from warpopt.ir import GetElementPtr, Instruction, Integer, IntType, Value, space_of
from warpopt.passes.arithmetic.operations import width

LINKS = ("add", "sub", "or", "mul", "shl", "sext", "zext", "trunc", "getelementptr")
"""The instructions that an expansion can look into."""

_MAX_STEPS, _MAX_TERMS = 64, 16
_NO_WRAP = {"sext": "nsw", "zext": "nuw"}  # The flag that lets an extension pass an operation.


class Factor(NamedTuple):
    value: Value
    extension: str  # "sext" or "zext" if it is narrower than the sum, or else "".


class Term(NamedTuple):
    coefficient: int
    factors: Counter[Factor]

    @classmethod
    def of(cls, factor: Factor) -> Term:
        return cls(1, Counter([factor]))

    @classmethod
    def constant(cls, number: int) -> Term:
        return cls(number, Counter())

    def times(self, other: Term) -> Term:
        return Term(self.coefficient * other.coefficient, self.factors + other.factors)

    def equals(self, other: Term, bits: int) -> bool:
        is_congruent = (self.coefficient - other.coefficient) % (1 << bits) == 0
        return is_congruent and self.factors == other.factors


class Expansion:
    """`root = base + sum(terms)`. An integer has no base, and a vector has no terms."""

    def __init__(self, root: Instruction, sums: Container[Value], atoms: Container[Value]) -> None:
        """It looks into every product but the `atoms`, and only into those sums that are listed."""
        self.root, self._sums, self._atoms = root, sums, atoms
        self._steps = _MAX_STEPS
        self.base: Value | None = None
        self.bits = 0
        self.terms: list[Term] = []
        if isinstance(root.type, IntType):
            self.bits = root.type.bits
            self.terms = self._expand(root, "")
        elif step(root, root.function.module.layout):
            self._expand_address()

    def factor(self, value: Value, extension: str) -> Factor:
        """Both extensions of what cannot be negative give the same factor."""
        if width(value) >= self.bits:
            return Factor(value, "")
        is_natural = extension == "sext" and range_at(value, self.root.block).low >= 0
        return Factor(value, "zext" if is_natural else extension)

    def product(self, value: Value, extension: str) -> Term:
        self._steps = _MAX_STEPS
        terms = self._expand(value, extension)
        return terms[0] if len(terms) == 1 else Term.of(self.factor(value, extension))

    def _expand_address(self) -> None:
        layout = self.root.function.module.layout
        self.bits = layout.index_type(space_of(self.root)).bits
        self.base = self.root
        while isinstance(self.base, GetElementPtr) and self.base in self._sums:
            link = step(self.base, layout)
            if not link or self._steps <= 0 or any(width(i) > self.bits for i in link.scales):
                return
            self._steps -= 1
            self.base = link.base
            self.terms += [Term.constant(link.constant)] * bool(link.constant)
            for index, scale in link.scales.items():
                terms = self._expand(index, "sext")
                self.terms += _multiplied(terms, [Term.constant(scale)])

    def _expand(self, value: Value, extension: str) -> list[Term]:
        if isinstance(value, Integer):
            return [Term.constant(value.unsigned if extension == "zext" else value.value)]
        self._steps -= 1
        extension *= width(value) < self.bits
        if isinstance(value, Instruction) and value not in self._atoms and self._steps > 0:
            terms = self._look_into(value, extension)
            if 0 < len(terms) <= _MAX_TERMS:
                return terms
        return [Term.of(self.factor(value, extension))]

    def _look_into(self, value: Instruction, extension: str) -> list[Term]:
        opcode = value.opcode
        if opcode == "zext" or (opcode == "sext" and extension != "zext"):
            return self._expand(value.operands[0], opcode)
        if opcode == "trunc" and not extension:
            return self._expand(value.operands[0], "")
        if opcode == "or" and "disjoint" in value.flags:
            opcode = "add"  # It carries nothing, so it wraps in neither sense.
        elif extension and _NO_WRAP[extension] not in value.flags:
            return []
        if opcode in ("add", "sub") and value in self._sums:
            left, right = (self._expand(operand, extension) for operand in value.operands)
            return left + _multiplied(right, [Term.constant(1 if opcode == "add" else -1)])
        if opcode == "mul":
            return _multiplied(*(self._expand(operand, extension) for operand in value.operands))
        if opcode == "shl" and isinstance(shift := value.operands[1], Integer):
            scale = Term.constant(1 << min(shift.unsigned, self.bits))
            return _multiplied(self._expand(value.operands[0], extension), [scale])
        return []


def _multiplied(left: list[Term], right: list[Term]) -> list[Term]:
    return [a.times(b) for a in left for b in right]
