"""What phis and selects bring together in one pointer.

A *leaf* is a pointer that is no offset, cast or merge of another. The caller sorts the leaves into
*kinds*, such as address spaces. A pointer is *mixed* if it may come from leaves of several kinds.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Generic, TypeGuard, TypeVar

from warpopt.analysis.dominators import dominators
from warpopt.ir import Function, Instruction, Literal, PointerType, Value
from warpopt.ir.search import instructions_of

K = TypeVar("K", bound=Hashable)
_STEPS = ("getelementptr", "addrspacecast")
_MERGES = ("phi", "select")


def is_merge(value: Value) -> TypeGuard[Instruction]:
    return is_derived(value) and value.opcode in _MERGES


def is_derived(value: Value) -> TypeGuard[Instruction]:
    """Whether it is a pointer, and no leaf."""
    return (
        isinstance(value, Instruction)
        and isinstance(value.type, PointerType)
        and value.opcode in (*_STEPS, *_MERGES)
    )


def has_merges(function: Function) -> bool:
    return any(is_merge(i) for opcode in _MERGES for i in instructions_of(function, opcode))


def pointer_inputs(pointer: Instruction) -> list[Value]:
    return [operand for operand in pointer.operands if isinstance(operand.type, PointerType)]


class Kinds(Generic[K]):
    """The kinds of each pointer in a function's reachable code."""

    def __init__(self, function: Function, kind_of_leaf: Callable[[Value], K]) -> None:
        self._kind_of_leaf = kind_of_leaf
        self.derived = [i for block in dominators(function).order for i in block if is_derived(i)]
        self._kinds: dict[Value, dict[K, None]] = {pointer: {} for pointer in self.derived}
        self._last_merges: dict[Value, Instruction] = {}
        for pointer in self.derived:
            if is_merge(pointer):
                self._last_merges[pointer] = pointer
            elif merge := self._last_merges.get(pointer.operands[0]):
                self._last_merges[pointer] = merge
        self._solve()

    def _solve(self) -> None:
        pending = self.derived[::-1]
        while pending:
            pointer = pending.pop()
            kinds = self._kinds[pointer]
            count = len(kinds)
            for operand in pointer_inputs(pointer):
                kinds.update(dict.fromkeys(self.of(operand)))
            if len(kinds) > count:
                pending += (u for u in pointer.users if is_derived(u) and u in self._kinds)

    def of(self, pointer: Value) -> list[K]:
        """None at all for a pointer that no access can go through."""
        if is_derived(pointer):
            return list(self._kinds.get(pointer, ()))
        is_undefined = isinstance(pointer, Literal) and pointer.is_undefined
        return [] if is_undefined else [self._kind_of_leaf(pointer)]

    def is_mixed(self, pointer: Value) -> bool:
        return len(self._kinds.get(pointer, ())) > 1

    def last_merge(self, pointer: Value) -> Instruction:
        """The phi or select of which a mixed pointer is an offset."""
        return self._last_merges[pointer]
