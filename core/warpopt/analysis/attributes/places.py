"""Where in an object a pointer may point, and whether two accesses there can meet."""

from __future__ import annotations

import math
from typing import NamedTuple

from warpopt.analysis.addresses import Address
from warpopt.analysis.extents import EVERYWHERE, added_by
from warpopt.ir import Instruction, Value

_FAR = EVERYWHERE.end
_WRAP = 1 << 32  # Offsets in the narrowest address space are taken modulo this.


class Place(NamedTuple):
    """The offsets from `low` to `high` that are `constant` plus a multiple of `stride`."""

    constant: int = 0
    stride: int = 0
    low: int = 0
    high: int = 0

    @classmethod
    def at(cls, offset: int) -> Place:
        return cls(offset, 0, offset, offset)

    @classmethod
    def of_step(cls, pointer: Value, link: Address) -> Place:
        """What one getelementptr adds."""
        if not link.scales:
            return cls.at(link.constant)
        if not isinstance(pointer, Instruction):
            return ANYWHERE
        stride, added = math.gcd(*link.scales.values()), added_by(pointer, link, pointer.block)
        if added is None:  # It may wrap, which keeps only a power of two.
            return cls(link.constant, math.gcd(stride, _WRAP), -_FAR, _FAR)
        return cls(link.constant, stride, *added)

    def plus(self, other: Place) -> Place:
        constant, stride = self.constant + other.constant, math.gcd(self.stride, other.stride)
        if abs(constant) >= _WRAP // 2:
            return Place(constant, math.gcd(stride, _WRAP), -_FAR, _FAR)
        low, high = max(self.low + other.low, -_FAR), min(self.high + other.high, _FAR)
        return Place(constant, stride, low, high)

    def minus(self, other: Place) -> Place:
        return self.plus(Place(-other.constant, other.stride, -other.high, -other.low))

    def join(self, other: Place) -> Place:
        """A place that has grown once may grow for ever, so it then loses that bound."""
        stride = math.gcd(self.stride, other.stride, self.constant - other.constant)
        low = self.low if self.low <= other.low else (-_FAR if self.stride else other.low)
        high = self.high if self.high >= other.high else (_FAR if self.stride else other.high)
        return Place(self.constant, stride, low, high)


ANYWHERE = Place(0, 1, -_FAR, _FAR)


class Span(NamedTuple):
    """The bytes of one access."""

    place: Place
    size: int

    def overlaps(self, other: Span) -> bool:
        a, b = self.place, other.place
        if a.low >= b.high + other.size or b.low >= a.high + self.size:
            return False
        stride = math.gcd(a.stride, b.stride)
        gap = (b.constant - a.constant) % stride if stride else 0
        return gap < self.size or stride - gap < other.size

    def coincides(self, other: Span) -> bool:
        """Whether they are the very same bytes whenever they overlap."""
        apart = math.gcd(
            self.place.stride, other.place.stride, self.place.constant - other.place.constant
        )
        return self.size == other.size and apart % self.size == 0

    def covers(self, other: Span) -> bool:
        """Whether it always holds all the other's bytes."""
        a, b = self.place, other.place
        return a.high <= b.low and b.high + other.size <= a.low + self.size


def rest_from(place: Place, size: int | None) -> Span:
    """With no size, all that follows."""
    return Span(place, _FAR if size is None else size)
