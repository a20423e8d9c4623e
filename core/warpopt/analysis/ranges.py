"""The least and the greatest value that an integer can have at a place in the code.

A range comes from how the value is computed (masks, remainders, `range` attributes), from the
branches that lead to the place, and from the bounds of the loop that counts it. A poison value is
in every range: using it in an address or a branch is undefined anyway.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from warpopt.analysis.dominators import dominators
from warpopt.analysis.trip_counts import span_counted_by
from warpopt.ir import (
    Argument,
    Attributes,
    Binary,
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


class _Counter(NamedTuple):
    """`phi = [start, entry], [following, latch]`, where `following = phi + step`."""

    phi: Phi
    start: Value
    entry: Block
    step: Value
    following: Instruction
    latch: Block


def range_at(value: Value, block: Block) -> Range:
    """The value must be a scalar integer."""
    function = block.function
    return function.cached(_Ranges, function.control_flow_revision).at(value, block, 0)


def ranges_if(
    function: Function, assumed: Mapping[Value, Range]
) -> Callable[[Value, Block], Range]:
    """What `range_at` would say if some values were known to have these ranges."""
    ranges = _Ranges(function, assumed)
    return lambda value, block: ranges.at(value, block, 0)


class _Ranges:
    """Edits that keep what each value means keep these true, so only control flow resets them."""

    def __init__(self, function: Function, assumed: Mapping[Value, Range] | None = None) -> None:
        self._tree = dominators(function)
        self._computed = dict(assumed or {})
        self._facts: dict[Value, list[_Fact]] = {}

    def at(self, value: Value, block: Block, depth: int, next_block: Block | None = None) -> Range:
        """With `next_block`, the range on the edge to it."""
        if isinstance(value, Integer):
            return Range(value.value, value.value)
        found = _whole(value)
        if depth > _MAX_DEPTH or not isinstance(value, Instruction | Argument) or _is_erased(value):
            return self._computed.get(value, found)
        if value not in self._computed:
            self._computed[value] = found  # For a cycle to find.
            self._computed[value] = _promised(value).meet(self._compute(value, depth + 1))
        found = self._computed[value]
        if isinstance(value, Instruction) and value.opcode in ("sext", "zext"):
            found = found.meet(_extended(value, self.at(value.operands[0], block, depth + 1)))
        return self._tested(value, found, block, depth, next_block)

    def _tested(
        self, value: Value, found: Range, block: Block, depth: int, next_block: Block | None
    ) -> Range:
        """What is left of a range after the branches on the value that lead here."""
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
                    if "samesign" in user.flags:  # As signed, "greater" says more.
                        predicate = predicate.replace("ug", "sg")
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
        found = _whole(phi)
        if counter := _counter(phi):
            start = self.at(counter.start, counter.entry, depth, phi.block)
            step = self.at(counter.step, counter.following.block, depth)
            for bound in (self._until_equal, self._one_way, self._in_step, self._below_end):
                found = found.meet(bound(counter, start, step, depth) or found)
            self._computed[phi] = found  # What the loop computes from it may rely on this much.
        ranges = [self.at(value, block, depth, phi.block) for value, block in phi.incoming]
        return found.meet(Range(min(r.low for r in ranges), max(r.high for r in ranges)))

    def _until_equal(
        self, counter: _Counter, start: Range, step: Range, depth: int
    ) -> Range | None:
        """A counter stops at an end that it must hit."""
        header, stride = counter.phi.block, step.low
        for fact in self._facts_on(counter.following) if stride == step.high != 0 else ():
            if fact.predicate != "ne" or (fact.start, fact.end) != (counter.latch, header):
                continue
            if _is_erased(fact.other) or not self._is_above(fact.other, header):
                continue
            ends = self.at(fact.other, header, depth)
            is_fixed = start.low == start.high and ends.low == ends.high
            if abs(stride) == 1 or (is_fixed and (ends.low - start.low) % stride == 0):
                if stride > 0 and start.high < ends.low:
                    return Range(start.low, ends.high - stride)
                if stride < 0 and start.low > ends.high:
                    return Range(ends.low - stride, start.high)
        return None

    def _one_way(self, counter: _Counter, start: Range, step: Range, depth: int) -> Range | None:
        """A counter moves one way if the tests on its way back keep each step from wrapping."""
        if step.low < 0 < step.high:
            return None
        whole = _whole(counter.phi)
        back = counter.latch, depth, counter.phi.block
        before = self._tested(counter.phi, whole, *back)
        after = self._tested(counter.following, whole, *back).meet(before.plus(step))
        if step.low >= 0:
            guess = Range(start.low, max(start.high, after.high))
        else:
            guess = Range(min(start.low, after.low), start.high)
        is_kept = "nsw" in counter.following.flags or whole.covers(guess.meet(before).plus(step))
        return guess if is_kept else None

    def _in_step(self, counter: _Counter, start: Range, step: Range, depth: int) -> Range | None:
        """A counter takes no more steps than another of its loop has room for."""
        found = whole = _whole(counter.phi)
        for other in self._unit_counters(counter):
            room = self.at(other.phi, other.phi.block, depth)
            # The last turn need not reach the test, and so may follow a step that overflowed.
            ends = room.plus(Range(-1, 1))
            is_safe = "nuw" not in other.following.flags and _whole(other.phi).covers(ends)
            steps = room.high - room.low + (0 if is_safe else 1)
            reach = start.plus(step.times(Range(0, steps)))
            if room != _whole(other.phi) and whole.covers(reach):
                found = found.meet(reach)
        return found

    def _below_end(self, counter: _Counter, start: Range, step: Range, depth: int) -> Range | None:
        """With `ceil((end - start) / step)` turns to count down, a counter stays below the end."""
        header = counter.phi.block
        for other in self._unit_counters(counter) if step.low > 0 else ():
            span = span_counted_by(other.start, counter.start, counter.step)
            if span is None or not isinstance(other.step, Integer) or other.step.value != -1:
                continue
            ends = self.at(span.end, counter.entry, depth, header)
            distance = self.at(span.division.operands[0], span.division.block, depth)
            is_exact = _whole(span.end).covers(ends.plus(start.times(Range(-1, -1))))
            if is_exact and distance.low >= 0 and self.at(other.phi, header, depth).low > 0:
                return Range(start.low, max(start.low, ends.high - 1))
        return None

    def _unit_counters(self, counter: _Counter) -> list[_Counter]:
        """The others of its loop that go up or down by one, and are tested in every turn.

        One that is not tested may be poison, and then its range limits nothing.
        """
        others = filter(None, map(_counter, counter.phi.block.phis[:_MAX_USERS]))
        return [
            other
            for other in others
            if other.phi is not counter.phi and other.latch is counter.latch
            if isinstance(other.step, Integer) and abs(other.step.value) == 1
            if self._is_tested(other)
        ]

    def _is_tested(self, counter: _Counter) -> bool:
        back = counter.latch, counter.phi.block
        facts = (*self._facts_on(counter.phi), *self._facts_on(counter.following))
        return any((f.start, f.end) == back or self._leads_to(f, counter.latch) for f in facts)

    def _is_above(self, value: Value, header: Block) -> bool:
        """Whether it is computed before the loop."""
        if not isinstance(value, Instruction):
            return True
        return value.block is not header and self._tree.block_dominates(value.block, header)


def _counter(phi: Phi) -> _Counter | None:
    if len(phi.incoming) != 2 or not isinstance(phi.type, IntType):
        return None
    for (following, latch), (start, entry) in (phi.incoming, phi.incoming[::-1]):
        if (
            isinstance(following, Binary)
            and following.opcode == "add"
            and phi in following.operands
        ):
            step = following.operands[1 - following.operands.index(phi)]
            return _Counter(phi, start, entry, step, following, latch)
    return None


def _is_erased(value: Value) -> bool:
    """A fact outlives the instructions that it names, if a pass replaces them."""
    return isinstance(value, Instruction) and value.parent is None


def _whole(value: Value) -> Range:
    assert isinstance(value.type, IntType)
    return Range.of_width(value.type.bits)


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
        if len(ends) == 2 and ends[1] == _whole(value).low:  # It runs up to the greatest value.
            ends[1] = -ends[1]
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
        elif depth < 6 and _implies(user, position, holds):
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
