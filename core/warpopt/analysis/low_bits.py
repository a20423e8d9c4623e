"""The alignment of addresses whose indices cancel, or whose pointer walks through an array."""

from __future__ import annotations

from collections import Counter

from warpopt.analysis.addresses import Address, decompose, offset_alignment
from warpopt.ir import DataLayout, Instruction, Integer, IntType, Value

_BITS = 8  # Wrapping, extending and truncating keep this many low bits of any type that has them.
_MAX_DEPTH = 4


def summed_alignment(address: Address, of_base: int) -> int:
    """As `offset_alignment`, but the sums in its indices are taken apart and collected anew."""
    plain = offset_alignment(address, of_base)
    if plain == of_base or len(address.scales) < 2:
        return plain
    terms: Counter[Value] = Counter()
    for index, scale in address.scales.items():
        _collect(index, scale, terms, _MAX_DEPTH)
    numbers = (term.value * scale for term, scale in terms.items() if isinstance(term, Integer))
    scales = {term: scale for term, scale in terms.items() if not isinstance(term, Integer)}
    summed = Address(address.base, address.constant + sum(numbers), scales)
    return max(plain, offset_alignment(summed, min(of_base, 1 << _BITS)))


class Walks:
    """Looks through the phis and selects that only ever point into one object."""

    def __init__(self, layout: DataLayout) -> None:
        self._layout = layout
        self._known: dict[Value, tuple[Value, int] | None] = {}

    def address(self, pointer: Value) -> Address:
        """A merged pointer becomes an index: it is its object plus some multiple of a grain."""
        address = decompose(pointer, self._layout)
        merge = address.base
        if _is_merge(merge) and merge not in self._known:
            self._known[merge] = self._object_and_grain(merge)
        if found := self._known.get(merge):
            return Address(found[0], address.constant, {**address.scales, merge: found[1]})
        return address

    def _object_and_grain(self, merge: Value) -> tuple[Value, int] | None:
        """By induction: if every step between the merges keeps an alignment, all have it."""
        objects, seen, pending, grain = set[Value](), {merge}, [merge], 1 << _BITS
        while pending and len(objects) < 2:
            at = pending.pop()
            if not (isinstance(at, Instruction) and _is_merge(at)):
                objects.add(at)
                continue
            for operand in (operand for operand in at.operands if operand.type == at.type):
                step = decompose(operand, self._layout)
                grain = summed_alignment(step, grain)
                if step.base not in seen:
                    seen.add(step.base)
                    pending.append(step.base)
        return (objects.pop(), grain) if len(objects) == 1 else None


def _is_merge(value: Value) -> bool:
    return isinstance(value, Instruction) and value.opcode in ("phi", "select")


def _collect(value: Value, scale: int, terms: Counter[Value], depth: int) -> None:
    parts = _parts(value) if depth and isinstance(value, Instruction) else []
    for part, weight in parts:
        _collect(part, scale * weight, terms, depth - 1)
    if not parts:
        terms[value] += scale


def _parts(at: Instruction) -> list[tuple[Value, int]]:
    """The operands, with their weights, if its low bits are those of their sum."""
    types = (at.type, *(operand.type for operand in at.operands))
    if not all(isinstance(type_, IntType) and type_.bits >= _BITS for type_ in types):
        return []
    if at.opcode in ("zext", "sext", "trunc"):
        return [(at.operands[0], 1)]
    if at.opcode in ("add", "sub") or (at.opcode == "or" and "disjoint" in at.flags):
        return [(at.operands[0], 1), (at.operands[1], -1 if at.opcode == "sub" else 1)]
    if at.opcode in ("mul", "shl") and isinstance(by := at.operands[1], Integer):
        return [(at.operands[0], by.value if at.opcode == "mul" else 1 << min(by.unsigned, _BITS))]
    return []
