"""Every access to an object, by any thread, through calls and through copies of its address."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from warpopt.analysis.attributes import pointer_walk
from warpopt.analysis.attributes.places import Span
from warpopt.analysis.solver import Attribute
from warpopt.ir import Call, Instruction, User, Value, Variable

_BIN_BYTES = 16
_MAX_BINS = 8  # That one access is listed in.


@dataclass(frozen=True)
class ObjectAccess:
    instruction: Instruction
    position: int  # Of the pointer among the operands.
    span: Span
    is_write: bool


@dataclass(frozen=True)
class Info:
    """After an escape, there may be more than is listed."""

    accesses: tuple[ObjectAccess, ...] = ()
    frees: tuple[Call, ...] = ()
    holders: tuple[Value, ...] = ()  # The objects that its address is stored in.
    pointers: tuple[Value, ...] = ()  # The values that may point into it.
    escape: User | None = None
    is_complete: bool = True  # False if the solver gave up.

    @property
    def is_closed(self) -> bool:
        return self.is_complete and self.escape is None

    @cached_property
    def _bins(self) -> dict[int | None, list[ObjectAccess]]:
        bins: dict[int | None, list[ObjectAccess]] = {}
        for access in self.accesses:
            for number in _bins_of(access.span):
                bins.setdefault(number, []).append(access)
        return bins

    def interfering(self, span: Span, writes: bool) -> Iterator[ObjectAccess]:
        """The writes, or the reads, that may touch any of these bytes."""
        numbers = _bins_of(span)
        near = (a for number in (*numbers, None) for a in self._bins.get(number, ()))
        for access in self.accesses if numbers == [None] else dict.fromkeys(near):
            if access.is_write == writes and access.span.overlaps(span):
                yield access


def _bins_of(span: Span) -> list[int | None]:
    first, last = span.place.low // _BIN_BYTES, (span.place.high + span.size - 1) // _BIN_BYTES
    return list(range(first, last + 1)) if last - first < _MAX_BINS else [None]


class PointerInfo(Attribute[Value, Info]):
    best, worst = Info(), Info(is_complete=False)

    def update(self) -> Info:
        object_ = self.position
        if isinstance(object_, Variable) and not is_private(object_):
            return self.worst
        return pointer_walk.Walk(self, object_, enters_calls=True).run()


def is_private(variable: Variable) -> bool:
    """Whether only this module's code can reach it by name."""
    is_hosted = "externally_initialized" in variable.qualifiers or ", section " in variable.trailer
    return variable.is_local and not is_hosted
