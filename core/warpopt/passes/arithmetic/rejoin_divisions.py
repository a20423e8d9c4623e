"""Put a quotient and its remainder back together.

Before:  %q = udiv i64 %n, %d            After:  %i = mul i64 %n, %s
         %r = urem i64 %n, %d
         %i = %q * (%d * %s) + %r * %s

A sum, or a chain of getelementptrs, is multiplied out into terms. Two terms `q * d * S` and `r * S`
are `n * S`, in wrapping arithmetic too. The sum is built anew if that takes no more work than it
frees. Once no use of a quotient is left, its division goes.
"""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass
from functools import reduce
from itertools import product
from typing import NamedTuple

from warpopt.analysis.dominators import dominators
from warpopt.analysis.graphs import reachable_from
from warpopt.analysis.loops import loop_info
from warpopt.analysis.ranges import range_at
from warpopt.ir import (
    I8,
    ArrayType,
    Builder,
    Function,
    GetElementPtr,
    Instruction,
    Integer,
    IntType,
    Module,
    Value,
)
from warpopt.ir.search import may_hold
from warpopt.passes.arithmetic.operations import DIVISIONS, known_divisor, resize, width
from warpopt.passes.arithmetic.polynomials import LINKS, Expansion, Factor, Term
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId

_SUMS = ("add", "sub", "or", "getelementptr")
_DIVISION_COST, _WIDE_PRODUCT_COST = 15, 3  # In instructions, roughly.
_LARGEST_UNIT = 16  # Of the index in a new getelementptr, in bytes.


class _Split(NamedTuple):
    """`dividend = quotient * divisor + remainder`."""

    quotient: Instruction
    remainder: Instruction


@dataclass(frozen=True)
class RejoinDivisions(ModulePass):
    """Turn a sum that puts a quotient and its remainder back together into the dividend."""

    name = "rejoin-divisions"

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if not function.is_frozen and may_hold(function, " = udiv ", " = sdiv "):
                _rejoin_all(function, context)


def _rejoin_all(function: Function, context: Context) -> None:
    splits = _splits(function)
    parts = dict.fromkeys(part for split in splits.values() for part in split)
    derived = set(reachable_from(list[Value](parts), _linked_users))
    ordered = (each for block in dominators(function).order for each in block)
    for root in [each for each in ordered if each in derived and each.opcode in _SUMS]:
        if root.parent is None or root in parts:
            continue
        expansion = Expansion(root, derived, parts)
        terms = _rejoined(expansion, splits)
        if terms is None or _cost_of_terms(terms, expansion.bits) > _cost_freed(expansion, terms):
            continue
        message = "A quotient and its remainder add up to the dividend, which takes their place."
        context.remarks.passed(RemarkId.DIVISION_REJOINED, root, message)
        context.request_cleanup(function)
        dead, sum_ = _dead_with(expansion, terms), _build(expansion, terms, derived)
        root.replace_uses(sum_)
        for instruction in dead:
            instruction.erase()


def _linked_users(value: Value) -> list[Value]:
    return [user for user in value.users if isinstance(user, Instruction) and user.opcode in LINKS]


def _splits(function: Function) -> dict[Value, _Split]:
    """By remainder: one that is written so, or as `n - q * d`."""

    def key(division: Instruction) -> tuple[object, ...]:
        return division.opcode[0], division.type, *(o.reference for o in division.operands)

    divisions = [
        each
        for each in function.instructions()
        if each.opcode in DIVISIONS and isinstance(each.type, IntType)
    ]
    quotients = {key(each): each for each in divisions if each.opcode.endswith("div")}
    found = [
        _Split(quotients[key(each)], each)
        for each in divisions
        if each.opcode.endswith("rem") and key(each) in quotients
    ]
    found += (_Split(q, r) for q in quotients.values() for r in _spelt_out_remainders(q))
    return {split.remainder: split for split in found}


def _spelt_out_remainders(quotient: Instruction) -> list[Instruction]:
    dividend, divisor = quotient.operands
    factors = {quotient.reference, divisor.reference}
    return [
        user
        for whole in quotient.users
        if isinstance(whole, Instruction) and whole.opcode == "mul"
        if {operand.reference for operand in whole.operands} == factors
        for user in whole.users
        if isinstance(user, Instruction) and user.opcode == "sub"
        if user.operands == (dividend, whole)
    ]


def _rejoined(expansion: Expansion, splits: dict[Value, _Split]) -> list[Term] | None:
    """The terms after every merge, or None if there is none."""
    terms = list(expansion.terms)
    while any(
        _merge(terms, term, factor, splits[factor.value], expansion)
        for term in terms
        for factor in term.factors
        if factor.value in splits
    ):
        pass
    return terms if len(terms) < len(expansion.terms) else None


def _merge(
    terms: list[Term], low: Term, remainder: Factor, split: _Split, expansion: Expansion
) -> bool:
    """Find the quotient's term for the one that has its remainder, and make one of the two."""
    if split.quotient.parent is None:
        return False
    dividend, divisor = split.quotient.operands
    extensions = _extensions(split.quotient)
    if all(remainder != expansion.factor(split.remainder, each) for each in extensions):
        return False
    scale = Term(low.coefficient, low.factors - Counter([remainder]))
    for extension, spelling in product(extensions, (divisor, known_divisor(split.quotient))):
        high = scale.times(Term.of(expansion.factor(split.quotient, extension)))
        wanted = high.times(expansion.product(spelling, extension))
        if partner := next((t for t in terms if t.equals(wanted, expansion.bits)), None):
            terms.remove(partner)
            terms[terms.index(low)] = scale.times(Term.of(expansion.factor(dividend, extension)))
            return True
    return False


def _extensions(quotient: Instruction) -> tuple[str, ...]:
    """Those under which the parts of a division still add up."""
    if quotient.opcode == "sdiv":
        return ("sext",)
    # If the dividend lacks the top bit, so do the results. A divisor that has it counts 0 times.
    is_natural = range_at(quotient.operands[0], quotient.block).low >= 0
    return ("zext", "sext") if is_natural else ("zext",)


def _dead_with(expansion: Expansion, terms: list[Term]) -> list[Instruction]:
    """What only the old sum needs, each before its operands."""
    needed = {expansion.base, *(factor.value for term in terms for factor in term.factors)}
    dead = [expansion.root]
    for instruction in dead:  # The list grows as it is walked.
        dead += (
            operand
            for operand in dict.fromkeys(instruction.operands)
            if isinstance(operand, Instruction) and operand.opcode in (*LINKS, *DIVISIONS)
            if operand not in needed and operand not in dead
            if all(user in dead for user in operand.users)
        )
    return dead


def _cost_freed(expansion: Expansion, terms: list[Term]) -> int:
    """What stands outside the sum's loop is as good as free already."""
    loop = loop_info(expansion.root.function).loop_of(expansion.root.block)
    return sum(_cost(i) for i in _dead_with(expansion, terms) if not loop or i.block in loop)


def _cost(instruction: Instruction) -> int:
    if instruction.opcode == "mul":
        return _product_cost(width(instruction))
    return _DIVISION_COST if instruction.opcode in DIVISIONS else 1


def _cost_of_terms(terms: list[Term], bits: int) -> int:
    products = sum(max(term.factors.total() - 1, 0) for term in terms)
    return products * _product_cost(bits) + len(terms)


def _product_cost(bits: int) -> int:
    return _WIDE_PRODUCT_COST if bits > 32 else 1


def _build(expansion: Expansion, terms: list[Term], derived: set[Value]) -> Value:
    """Adds what it makes to `derived`, so that a later sum can look into it."""
    root, type_ = expansion.root, IntType(expansion.bits)
    builder = Builder.before(root)

    def combine(opcode: str, values: list[Value]) -> Value:
        def apply(left: Value, right: Value) -> Value:
            derived.add(result := builder.binary(opcode, left, right))
            return result

        return reduce(apply, values)

    def multiply(term: Term, unit: int) -> Value:
        # What does not come from a division goes first: it is likelier to be the same each time.
        factors = sorted(term.factors.elements(), key=lambda factor: factor.value in derived)
        values = [resize(builder, f.value, type_.bits, f.extension == "sext") for f in factors]
        if term.coefficient != unit or not values:
            values.append(Integer(type_, term.coefficient // unit))
        return combine("mul", values)

    if expansion.base is None:
        return combine("add", [multiply(term, 1) for term in terms])
    unit = math.gcd(_LARGEST_UNIT, *(term.coefficient for term in terms))
    index = combine("add", [multiply(term, unit) for term in terms])
    derived.add(
        pointer := builder.insert(GetElementPtr(ArrayType(unit, I8), expansion.base, [index]))
    )
    return pointer
