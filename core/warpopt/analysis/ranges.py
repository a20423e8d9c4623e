"""The least and the greatest value that an integer can have at a place in the code.

A range comes from how the value is computed (masks, remainders, `range` attributes), from the
branches that lead to the place, and from the bounds of the loop that counts it. A poison value is
in every range: using it in an address or a branch is undefined anyway.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from warpopt.analysis.dominators import dominators
from warpopt.ir import (
    Argument,
    Attributes,
    Block,
    Call,
    Compare,
    Function,
    Instruction,
    Integer,
    IntType,
    Phi,
    Value,
)

_MAX_DEPTH = 12
_MAX_USERS = 32  # Of a value, in the search for branches on it.
_NEGATED = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}
_SWAPPED = {"eq": "eq", "ne": "ne", "lt": "gt", "gt": "lt", "ge": "le", "le": "ge"}


class Range(NamedTuple):
    """Both ends are included, and are read as signed."""

    low: int
    high: int

    @classmethod
    def of_width(cls, bits: int) -> Range:
        return cls(-1 << bits - 1, (1 << bits - 1) - 1)

    def covers(self, other: Range) -> bool:
        return self.low <= other.low and other.high <= self.high

    def join(self, other: Range) -> Range:
        return Range(min(self.low, other.low), max(self.high, other.high))

    def meet(self, other: Range) -> Range:
        """If they share nothing the code is never reached, and either will do."""
        low, high = max(self.low, other.low), min(self.high, other.high)
        return Range(low, high) if low <= high else self

    def plus(self, other: Range) -> Range:
        return Range(self.low + other.low, self.high + other.high)

    def times(self, other: Range) -> Range:
        corners = [a * b for a in self for b in other]
        return Range(min(corners), max(corners))


class _Fact(NamedTuple):
    """On the edge from one block to another, `value predicate other` holds."""

    start: Block
    end: Block
    predicate: str
    other: Value


def range_at(value: Value, block: Block) -> Range:
    """The value must be a scalar integer."""
    function = block.function
    return function.cached(_Ranges, function.control_flow_revision).at(value, block, 0)


class _Ranges:
    """Edits that keep what each value means keep these true, so only control flow resets them."""

    def __init__(self, function: Function) -> None:
        self._tree = dominators(function)
        self._computed: dict[Value, Range] = {}
        self._facts: dict[Value, list[_Fact]] = {}

    def at(self, value: Value, block: Block, depth: int, next_block: Block | None = None) -> Range:
        """With `next_block`, the range on the edge to it."""
        if isinstance(value, Integer):
            return Range(value.value, value.value)
        found = _whole(value)
        if depth > _MAX_DEPTH or not isinstance(value, Instruction | Argument):
            return found
        if value not in self._computed:
            self._computed[value] = found  # For a cycle to find.
            self._computed[value] = _promised(value).meet(self._compute(value, depth + 1))
        found = self._computed[value]
        if isinstance(value, Instruction) and value.opcode in ("sext", "zext"):
            found = found.meet(_extended(value, self.at(value.operands[0], block, depth + 1)))
        for fact in self._facts_on(value):
            if (fact.start, fact.end) == (block, next_block) or self._leads_to(fact, block):
                other = self.at(fact.other, fact.start, depth + _MAX_DEPTH // 3)
                found = _narrowed(found, fact.predicate, other)
        return found

    def _leads_to(self, fact: _Fact, block: Block) -> bool:
        return fact.end.predecessors == [fact.start] and self._tree.block_dominates(fact.end, block)

    def _facts_on(self, value: Value) -> list[_Fact]:
        if value not in self._facts:
            facts = self._facts[value] = []
            for user, position in value.uses[:_MAX_USERS]:
                if not isinstance(user, Compare):
                    continue
                for holds in (True, False):
                    predicate = _seen_from(user.predicate, position, holds)
                    for start, end in _edges_where(user, holds):
                        facts.append(_Fact(start, end, predicate, user.operands[1 - position]))
        return self._facts[value]

    def _compute(self, value: Instruction | Argument, depth: int) -> Range:
        whole = _whole(value)
        if isinstance(value, Phi):
            return self._merged(value, depth)
        if isinstance(value, Argument):
            return whole
        operands = value.arguments if isinstance(value, Call) else value.operands
        opcode = value.intrinsic[5:].partition(".i")[0] if isinstance(value, Call) else value.opcode
        if opcode not in _RULES or not all(isinstance(o.type, IntType) for o in operands):
            return whole
        found = _RULES[opcode](value, *(self.at(o, value.block, depth) for o in operands))
        is_unwrapped = found and (whole.covers(found) or "nsw" in value.flags)
        return whole.meet(found) if found and is_unwrapped else whole

    def _merged(self, phi: Phi, depth: int) -> Range:
        ranges = [self.at(value, block, depth, phi.block) for value, block in phi.incoming]
        found = Range(min(r.low for r in ranges), max(r.high for r in ranges))
        if len(ranges) == 2:
            for (following, latch), start in zip(phi.incoming, reversed(ranges), strict=True):
                if step := _step(phi, following):
                    assert isinstance(following, Instruction)
                    found = found.meet(self._counted(phi, following, latch, start, step, depth))
        return found

    def _counted(
        self, phi: Phi, following: Instruction, latch: Block, start: Range, step: int, depth: int
    ) -> Range:
        """A counter moves one way if it cannot wrap, and stops at an end that it must hit."""
        whole = _whole(phi)
        for fact in self._facts_on(following):
            if fact.predicate != "ne" or (fact.start, fact.end) != (latch, phi.block):
                continue
            end = fact.other
            if isinstance(end, Instruction) and not (
                end.block is not phi.block and self._tree.block_dominates(end.block, phi.block)
            ):
                continue
            ends = self.at(end, phi.block, depth)
            is_fixed = start.low == start.high and ends.low == ends.high
            if abs(step) == 1 or (is_fixed and (ends.low - start.low) % step == 0):
                if step > 0 and start.high < ends.low:
                    return Range(start.low, ends.high - step)
                if step < 0 and start.low > ends.high:
                    return Range(ends.low - step, start.high)
        if "nsw" not in following.flags:
            return whole
        return Range(start.low, whole.high) if step > 0 else Range(whole.low, start.high)


def _whole(value: Value) -> Range:
    assert isinstance(value.type, IntType)
    return Range.of_width(value.type.bits)


def _step(phi: Phi, following: Value) -> int:
    if isinstance(following, Instruction) and following.opcode == "add":
        left, right = following.operands
        return right.value if left is phi and isinstance(right, Integer) else 0
    return 0


def _promised(value: Instruction | Argument) -> Range:
    stated: list[Attributes] = [value.attributes] if isinstance(value, Argument) else []
    if isinstance(value, Call):
        stated = [value.return_attributes]
        stated += [value.callee.return_attributes] if isinstance(value.callee, Function) else []
    texts = [attributes.get("range") or "" for attributes in stated]
    if isinstance(value, Instruction) and (node := value.metadata.get("range")):
        texts.append(" ".join(value.function.module.metadata.node(node).elements))
    found = _whole(value)
    for text in texts:
        ends = [int(number) for number in re.findall(r" (-?\d+)", text)]
        if len(ends) == 2 and ends[0] < ends[1]:
            found = found.meet(Range(ends[0], ends[1] - 1))
    return found


def _edges_where(
    condition: Instruction, holds: bool, depth: int = 0
) -> Iterator[tuple[Block, Block]]:
    """The edges that are taken only if a condition has this value."""
    for user, position in condition.uses[:_MAX_USERS]:
        assert isinstance(user, Instruction)
        if user.opcode == "br" and user.operands[1] is not user.operands[2]:
            end = user.operands[1 if holds else 2]
            assert isinstance(end, Block)
            yield user.block, end
        elif depth < 3 and _implies(user, position, holds):
            yield from _edges_where(user, holds, depth + 1)


def _implies(user: Instruction, position: int, holds: bool) -> bool:
    """Whether an operand must have this value if its user does: `and` for true, `or` for false."""
    if user.opcode != "select":
        return user.opcode == ("and" if holds else "or")
    fixed = 2 if holds else 1
    constant = user.operands[fixed]
    is_logical = isinstance(constant, Integer) and user.type == user.operands[0].type
    return is_logical and position != fixed and constant.reference == str(not holds).lower()


def _seen_from(predicate: str, position: int, holds: bool) -> str:
    sign, relation = predicate[:-2], predicate[-2:]
    relation = _SWAPPED[relation] if position else relation
    return sign + (relation if holds else _NEGATED[relation])


def _narrowed(found: Range, predicate: str, other: Range) -> Range:
    relation = predicate[-2:]
    if predicate[0] == "u":
        if other.low < 0 or (relation[0] == "g" and found.low < 0):
            return found
        found = found.meet(Range(0, found.high))
    if relation == "ne":
        if other.low == other.high and found.low < found.high:
            return Range(
                found.low + (found.low == other.low), found.high - (found.high == other.low)
            )
        return found
    low = {"eq": other.low, "ge": other.low, "gt": other.low + 1}.get(relation, found.low)
    high = {"eq": other.high, "le": other.high, "lt": other.high - 1}.get(relation, found.high)
    return found.meet(Range(low, high))


def _extended(cast: Instruction, inner: Range) -> Range:
    if cast.opcode == "sext" or inner.low >= 0:
        return inner
    limit = _whole(cast.operands[0]).high
    return Range(0, max(inner.high, 0) if "nneg" in cast.flags else 2 * limit + 1)


def _natural(*ranges: Range) -> Range | None:
    """From zero to the least of the ranges' greatest values, of those that cannot be negative."""
    highs = [each.high for each in ranges if each.low >= 0]
    return Range(0, min(highs)) if highs else None


def _shift_right(shift: Instruction, a: Range, b: Range) -> Range | None:
    bits = _whole(shift).high.bit_length() + 1
    if not 0 <= b.low == b.high < bits:
        return _natural(a)
    if shift.opcode == "lshr" and a.low < 0:
        return Range(0, (1 << bits) - 1 >> b.low)
    return Range(a.low >> b.low, a.high >> b.low)


def _either_bits(_: Instruction, a: Range, b: Range) -> Range | None:
    ceiling = (1 << max(a.high, b.high).bit_length()) - 1
    return Range(0, min(ceiling, a.high + b.high)) if min(a.low, b.low) >= 0 else None


def _remainder(remainder: Instruction, a: Range, b: Range) -> Range | None:
    if b.low < 0 or b.high == 0:
        return _natural(a)
    is_natural = remainder.opcode == "urem" or a.low >= 0
    return _natural(a, Range(0, b.high - 1)) if is_natural else Range(1 - b.high, b.high - 1)


def _signed_quotient(_: Instruction, a: Range, b: Range) -> Range:
    return a.times(Range(-1 if b.low < 0 else 0, 1))


_RULES: dict[str, Callable[..., Range | None]] = {
    "add": lambda _, a, b: a.plus(b),
    "sub": lambda _, a, b: a.plus(b.times(Range(-1, -1))),
    "mul": lambda _, a, b: a.times(b),
    "shl": lambda _, a, b: (
        a.times(Range(1 << b.low, 1 << b.high)) if Range(0, 62).covers(b) else None
    ),
    "lshr": _shift_right,
    "ashr": _shift_right,
    "and": lambda _, a, b: _natural(a, b),
    "or": _either_bits,
    "xor": _either_bits,
    "urem": _remainder,
    "srem": _remainder,
    "udiv": lambda _, a, b: Range(0, a.high // max(b.low, 1)) if a.low >= 0 else None,
    "sdiv": _signed_quotient,
    "sext": _extended,
    "zext": _extended,
    "trunc": lambda _, a: a,
    "select": lambda _, __, a, b: a.join(b),
    "umin": lambda _, a, b: _natural(a, b),
    "umax": lambda _, a, b: a.join(b),
    "smin": lambda _, a, b: Range(min(a.low, b.low), min(a.high, b.high)),
    "smax": lambda _, a, b: Range(max(a.low, b.low), max(a.high, b.high)),
}
