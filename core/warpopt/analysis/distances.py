"""Which addresses lie a constant number of bytes apart.

An address is written as a *form*: a sum of multiples of values, plus a constant. Two addresses
whose forms differ only in the constant are that far apart. Arithmetic in the width of an address
wraps as addresses do, so it is always looked into. An index that was extended from fewer bits
needs a reason, and each `Reading` is one.

The answers hold where both addresses are accessed, so that neither is poison or out of its space.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from warpopt.analysis.addresses import decompose, step
from warpopt.analysis.ranges import Range, range_at
from warpopt.ir import (
    Alloca,
    DataLayout,
    Instruction,
    Integer,
    IntType,
    PointerType,
    Value,
)
from warpopt.targets import Space

_MAX_DEPTH = 10
_MAX_TERMS = 8
_WINDOW_BITS = 32
_WINDOWS = (PointerType(Space.SHARED), PointerType(Space.LOCAL))


class Reading(Enum):
    SIGNED = auto()  # The index is its signed value, and its sums do not overflow.
    UNSIGNED = auto()  # The same, unsigned.
    NATURAL = auto()  # It is not negative. Its sums may wrap: two such differ by under 2^31.
    WINDOW = auto()  # The whole space is under 2 GiB, so only the low 32 bits count.
    LITERAL = auto()  # Its sums are not looked into.
    WRAPPING = auto()  # Only the bits of the value's own type count.


class Form(NamedTuple):
    terms: Mapping[Hashable, int]
    constant: int = 0

    def plus(self, other: Form, factor: int = 1) -> Form:
        terms = dict(self.terms)
        for term, multiple in other.terms.items():
            terms[term] = terms.get(term, 0) + factor * multiple
        return Form({t: m for t, m in terms.items() if m}, self.constant + factor * other.constant)

    def wrapped(self, bits: int) -> Form:
        type_ = IntType(bits)
        terms = {term: Integer(type_, multiple).value for term, multiple in self.terms.items()}
        return Form({t: m for t, m in terms.items() if m}, Integer(type_, self.constant).value)


class Term(NamedTuple):
    """A value that is not looked into, and how it is extended: WRAPPING if it is not."""

    value: Value
    mode: Reading


class Family(NamedTuple):
    """The addresses that are this base and these terms, plus some offset."""

    base: Value
    reading: Reading
    terms: frozenset[tuple[Hashable, int]]


class Place(NamedTuple):
    family: Family
    terms: Mapping[Hashable, int]  # The family's, in an order that can be repeated.
    offset: int


class Distances:
    """For one function, whose arithmetic must not change meanwhile."""

    def __init__(self, layout: DataLayout) -> None:
        self._layout = layout
        self._forms: dict[tuple[Value, Reading, Reading], Form] = {}

    def places(self, pointer: Value) -> Iterator[Place]:
        """One for each reading. There is none if the address has no variable index."""
        assert isinstance(pointer.type, PointerType)
        base, constant, indices = self._split(pointer)
        bits = self._layout.index_type(pointer.type.space).bits
        readings = [Reading.NATURAL, Reading.SIGNED, Reading.UNSIGNED, Reading.LITERAL]
        root = decompose(base, self._layout).base
        if isinstance(root, Alloca) or root.type in _WINDOWS or base.type in _WINDOWS:
            readings, bits = [Reading.WINDOW], _WINDOW_BITS
        for reading in readings if indices else ():
            form = Form({}, constant)
            for index, scale in indices:
                form = form.plus(self._index(index, bits, reading), scale)
            form = form.wrapped(bits)
            family = Family(base, reading, frozenset(form.terms.items()))
            yield Place(family, form.terms, form.constant)

    def _split(self, pointer: Value) -> tuple[Value, int, list[tuple[Value, int]]]:
        constant, indices = 0, list[tuple[Value, int]]()
        for _ in range(_MAX_DEPTH):
            link = step(pointer, self._layout)
            if link is None or link.base.type != pointer.type:
                break
            pointer, constant = link.base, constant + link.constant
            indices += link.scales.items()
        return pointer, constant, indices

    def _index(self, index: Value, bits: int, reading: Reading) -> Form:
        if _bits(index) >= bits:
            return self._form(index, Reading.WRAPPING, reading)
        return self._extended(index, "sext", False, reading, 0)

    def _form(self, value: Value, mode: Reading, reading: Reading, depth: int = 0) -> Form:
        """`mode` says how to read this value, and `reading` the extensions within it."""
        if isinstance(value, Integer):
            return Form({}, value.unsigned if mode is Reading.UNSIGNED else value.value)
        key = value, mode, reading
        if key not in self._forms:
            form = self._expand(value, mode, reading, depth + 1) if depth < _MAX_DEPTH else None
            is_usable = form is not None and len(form.terms) <= _MAX_TERMS
            self._forms[key] = form if form and is_usable else Form({Term(value, mode): 1})
        return self._forms[key]

    def _expand(self, value: Value, mode: Reading, reading: Reading, depth: int) -> Form | None:
        if not isinstance(value, Instruction):
            return None
        if value.opcode in ("sext", "zext", "trunc") and mode is Reading.WRAPPING:
            source = value.operands[0]
            if reading is Reading.WINDOW and _bits(source) >= _WINDOW_BITS:
                return self._form(source, mode, reading, depth)
            if value.opcode != "trunc":
                return self._extended(source, value.opcode, "nneg" in value.flags, reading, depth)
        factors = None if reading is Reading.LITERAL else _factors(value, mode)
        if factors is None or not (mode is Reading.WRAPPING or _is_exact(value, mode)):
            return None
        form = Form({})
        for operand, factor in zip(value.operands, factors, strict=False):
            form = form.plus(self._form(operand, mode, reading, depth), factor)
        return form

    def _extended(self, source: Value, how: str, nneg: bool, reading: Reading, depth: int) -> Form:
        own = Reading.SIGNED if how == "sext" else Reading.UNSIGNED
        is_natural = nneg or (
            isinstance(source, Instruction) and range_at(source, source.block).low >= 0
        )
        if not is_natural or reading in (Reading.WINDOW, Reading.LITERAL):
            return self._form(source, own, reading, depth)
        if reading is not Reading.NATURAL:
            return self._form(source, reading, reading, depth)
        bits = _bits(source)
        form = self._form(source, Reading.WRAPPING, reading, depth).wrapped(bits)
        if bits < _WINDOW_BITS or abs(form.constant) >= 1 << bits - 2:
            return self._form(source, own, reading, depth)
        return Form({(bits, frozenset(form.terms.items())): 1}, form.constant)


def _bits(value: Value) -> int:
    assert isinstance(value.type, IntType)
    return value.type.bits


def _factors(value: Instruction, mode: Reading) -> tuple[int, ...] | None:
    """The multiple of each leading operand, if the value is the sum of those."""
    if value.opcode == "add" or (value.opcode == "or" and "disjoint" in value.flags):
        return 1, 1
    if value.opcode == "sub":
        return 1, -1
    if value.opcode in ("mul", "shl") and isinstance(number := value.operands[1], Integer):
        if value.opcode == "mul":
            return (number.unsigned if mode is Reading.UNSIGNED else number.value,)
        return (1 << number.unsigned,) if number.unsigned < _bits(value) else None
    return None


def _is_exact(value: Instruction, mode: Reading) -> bool:
    """Whether the operation gives what it would on unbounded integers."""
    if value.opcode == "or" or ("nsw" if mode is Reading.SIGNED else "nuw") in value.flags:
        return True
    whole = Range.of_width(_bits(value))
    allowed = whole if mode is Reading.SIGNED else Range(0, whole.high)
    result = Range(0, 0)
    for operand, factor in zip(value.operands, _factors(value, mode) or (), strict=False):
        known = range_at(operand, value.block)
        if not allowed.covers(known):
            return False
        result = result.plus(known.times(Range(factor, factor)))
    return allowed.covers(result)
