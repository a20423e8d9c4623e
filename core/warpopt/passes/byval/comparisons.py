"""Turns comparisons of addresses within one object into comparisons of their offsets.

Before:  %at = getelementptr i32, ptr %s, i64 %i
         %more = icmp ult ptr %at, %s.end
After:   %at.offset = mul i64 %i, 4
         %more = icmp slt i64 %at.offset, 32

Codegen aborts on a comparison of addresses in a parameter, and a stack copy whose address is
compared cannot go. Offsets are compared as signed, since a pointer may step before its object.
"""

from __future__ import annotations

from warpopt.analysis.addresses import step
from warpopt.analysis.dominators import dominators
from warpopt.analysis.pointer_uses import PointerAnalysis, PointerUses
from warpopt.ir import (
    I1,
    I64,
    Argument,
    Builder,
    Instruction,
    Integer,
    IntType,
    Literal,
    Phi,
    Value,
    erase_unused_addresses,
    poison,
    space_of,
)


def uses_without_comparisons(argument: Argument, analysis: PointerAnalysis) -> PointerUses:
    """The uses of a parameter, after rewriting the comparisons that keep it from being in place."""
    uses = analysis.uses_of(argument)
    if not uses.comparisons or uses.escape or uses.mixed_at or uses.writes:
        return uses
    compare_offsets(uses)
    return analysis.uses_of(argument)


def compare_offsets(uses: PointerUses, offsets: Offsets | None = None) -> None:
    """The object must not escape, and no pointer to it may be mixed with another."""
    offsets = offsets or Offsets(uses)
    for comparison in dict.fromkeys(uses.comparisons):
        result: Value
        if all(operand in uses.offsets for operand in comparison.operands):
            left, right = map(offsets.of, comparison.operands)
            predicate = comparison.predicate.replace("u", "s")
            result = Builder.before(comparison).icmp(predicate, left, right, comparison.name)
        else:  # With null, where no object lies.
            result = Integer(I1, comparison.predicate == "ne")
        comparison.replace_with(result)
    erase_unused_addresses(uses.offsets)


class Offsets:
    """Makes the code that computes, as an i64, how far into its object each pointer is."""

    def __init__(self, uses: PointerUses) -> None:
        self._uses = uses
        self._made: dict[Value, Value] = {}

    def of(self, pointer: Value) -> Value:
        if isinstance(pointer, Literal):  # An undefined input of a merge.
            return Literal(I64, pointer.text)
        if (offset := self._uses.offsets[pointer]).is_exact:
            return Integer(I64, offset.constant)
        assert isinstance(pointer, Instruction)
        if not dominators(pointer.function).is_reachable(pointer.block):
            return poison(I64)  # There, an address may be computed from itself.
        if pointer not in self._made and not isinstance(pointer, Phi):
            for operand in filter(self._uses.offsets.__contains__, pointer.operands):
                self.of(operand)  # First: through a phi, it may lead back here.
        if pointer not in self._made:
            self._made[pointer] = self._compute(pointer)
        return self._made[pointer]

    def _compute(self, pointer: Instruction) -> Value:
        builder, name = Builder.before(pointer), f"{pointer.name}.offset"
        if isinstance(pointer, Phi):
            phi = self._made[pointer] = builder.phi(I64, [], name)  # First: it may lead back here.
            for value, block in pointer.incoming:
                phi.add_incoming(self.of(value), block)
            return phi
        if pointer.opcode == "select":
            condition, yes, no = pointer.operands
            return builder.select(condition, self.of(yes), self.of(no), name)
        link = step(pointer, builder.module.layout)
        assert link is not None
        total = self.of(link.base)
        for index, scale in link.scales.items():
            assert isinstance(index.type, IntType)
            wide = builder.cast("sext" if index.type.bits < 64 else "trunc", index, I64, name)
            scaled = builder.binary("mul", wide, Integer(I64, scale), name)
            total = builder.binary("add", total, scaled, name)
        if link.constant:
            total = builder.binary("add", total, Integer(I64, link.constant), name)
        if pointer.opcode == "getelementptr" and "inbounds" not in pointer.flags:  # It may wrap.
            narrow = builder.module.layout.index_type(space_of(pointer))
            total = builder.cast("sext", builder.cast("trunc", total, narrow, name), I64, name)
        return total
