"""Rebuilds the pointers into a stack copy as pointers into the parameter that it came from."""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.dominators import dominators
from warpopt.analysis.extents import Extent
from warpopt.analysis.pointer_uses import PointerUses
from warpopt.ir import Alloca, Builder, Instruction, Literal, Phi, Value
from warpopt.passes.byval.parameters import Parameter


@dataclass(frozen=True)
class Origin:
    """Byte `n` of the slot was copied from `base + n + delta`."""

    parameter: Parameter
    base: Value  # The parameter's argument or, with `copy`, a run-time address in it.
    delta: int
    alignment: int  # Of `base + delta`.
    valid: Extent  # The bytes of the slot whose counterparts lie within the parameter.
    copy: Instruction | None = None  # The one instruction that used a run-time address.


class Rebaser:
    """Maps pointers into one slot to their counterparts at one origin.

    A run-time origin is the one that the latest copy used only in code that the copy dominates.
    Addresses that were hoisted above the copy are therefore computed again beside it.
    """

    def __init__(self, slot: Alloca, uses: PointerUses, origin: Origin) -> None:
        self._uses = uses
        self._origin = origin
        self._keeps_bounds = origin.valid.covers(Extent(0, slot.size or 0))
        self._is_hoisted: dict[Value, bool] = {}
        self._rebased: dict[Value | int, Value] = {}
        # A place that is above all users, and where the origin is known.
        self._anchor = origin.copy or slot

    def can_rebase(self, pointer: Value, user: Instruction) -> bool:
        copy = self._origin.copy
        if copy is None:
            return True
        tree = dominators(copy.function)
        if not tree.dominates(copy, user):
            return False
        found: dict[Value, bool] = {}
        pending = [pointer]
        while pending:
            value = pending.pop()
            if value in found or value in self._is_hoisted or not self._is_computed(value):
                continue
            assert isinstance(value, Instruction)
            found[value] = not tree.dominates(copy, value)
            if found[value] and (isinstance(value, Phi) or not tree.dominates(value, copy)):
                return False
            pending += value.operands
        self._is_hoisted |= found
        return True

    def _is_computed(self, value: Value) -> bool:
        return value in self._uses.offsets and not self._uses.offsets[value].is_exact

    def rebase(self, pointer: Value) -> Value:
        """The counterpart of a pointer for which `can_rebase` was true."""
        if isinstance(pointer, Literal):
            return Literal(self._origin.base.type, pointer.text)
        if not self._is_computed(pointer):
            return self._at(self._uses.offsets[pointer].constant)
        assert isinstance(pointer, Instruction)
        if pointer.opcode in ("addrspacecast", "bitcast"):
            return self.rebase(pointer.operands[0])
        if pointer not in self._rebased:
            self._clone(pointer)
        return self._rebased[pointer]

    def _clone(self, pointer: Instruction) -> None:
        twin = self._rebased[pointer] = pointer.clone()  # First, as a phi may lead back here.
        twin.type = self._origin.base.type
        if not self._keeps_bounds:  # On the way, an address may lie outside the parameter.
            twin.flags = ()
        twin.set_operands(
            [self.rebase(o) if o.type == pointer.type else o for o in pointer.operands]
        )
        builder = Builder.before(self._anchor if self._is_hoisted.get(pointer) else pointer)
        builder.insert(twin, f"{pointer.name}.param")

    def _at(self, offset: int) -> Value:
        if offset not in self._rebased:
            origin = self._origin
            inbounds = origin.valid.covers(Extent(offset, offset))
            name = f"{origin.parameter.argument.name}.at"
            self._rebased[offset] = Builder.before(self._anchor).offset(
                origin.base, offset + origin.delta, name, inbounds
            )
        return self._rebased[offset]
