"""Run-time values, and their bytes in memory.

An integer, a float or a pointer is the `int` of its bits, with no sign. A vector, an array or a
struct is a tuple. A value that is only stored again may be the list of its bytes. There is no value
for `undef` and `poison`: every undefined byte holds the `fill` of the run, and a result that is
undefined shows by changing with the fill.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from warpopt.ir import ArrayType, DataLayout, StructType, Type, VectorType, member_type
from warpopt.simulator.stops import BudgetError

Datum = Any
_MAX_VALUE_BYTES = 1 << 20


def signed(value: int, bits: int) -> int:
    return value - (value >> (bits - 1) << bits)


class Scalar(NamedTuple):
    """A member of a value that has no members itself."""

    offset: int
    type: Type


class Encoding:
    def __init__(self, layout: DataLayout, fill: int) -> None:
        self.layout = layout
        self.fill = fill

    def _members(self, type_: StructType | ArrayType | VectorType) -> Iterator[tuple[int, Type]]:
        if self.layout.size(type_) > _MAX_VALUE_BYTES:
            raise BudgetError("a value of over a mebibyte")
        count = len(type_.fields) if isinstance(type_, StructType) else type_.count
        return ((self.layout.offset(type_, n), member_type(type_, n)) for n in range(count))

    def scalars(self, type_: Type, start: int = 0) -> list[Scalar]:
        is_packed = isinstance(type_, VectorType) and self.layout.bits(type_.element) % 8
        if is_packed or not isinstance(type_, StructType | ArrayType | VectorType):
            return [Scalar(start, type_)]
        return [s for at, member in self._members(type_) for s in self.scalars(member, start + at)]

    def padding(self, type_: Type) -> list[int]:
        """The offsets of the bytes that belong to no member."""
        size = self.layout.store_size
        used = {n for at, scalar in self.scalars(type_) for n in range(at, at + size(scalar))}
        return [offset for offset in range(size(type_)) if offset not in used]

    def encode(self, value: Datum, type_: Type) -> bytes:
        size = self.layout.store_size(type_)
        if isinstance(type_, StructType | ArrayType):
            data = bytearray([self.fill]) * size
            for (at, member), part in zip(self._members(type_), value, strict=True):
                encoded = self.encode(part, member)
                data[at : at + len(encoded)] = encoded
            return bytes(data)
        if isinstance(type_, VectorType):
            bits = self.layout.bits(type_.element)
            value = sum(lane << n * bits for n, lane in enumerate(value))
        return int.to_bytes(value, size, "little")

    def decode(self, data: bytes, type_: Type) -> Datum:
        if isinstance(type_, StructType | ArrayType):
            size = self.layout.store_size
            return tuple(self.decode(data[at : at + size(t)], t) for at, t in self._members(type_))
        whole = int.from_bytes(data, "little")
        if isinstance(type_, VectorType):
            bits = self.layout.bits(type_.element)
            return tuple(whole >> n * bits & (1 << bits) - 1 for n in range(type_.count))
        return whole & (1 << self.layout.bits(type_)) - 1

    def encoder(self, type_: Type) -> Callable[[Datum], bytes]:
        """`encode` for one type, and quicker."""
        if isinstance(type_, StructType | ArrayType | VectorType):
            return lambda value: self.encode(value, type_)
        size = self.layout.store_size(type_)
        return lambda value: int.to_bytes(value, size, "little")

    def decoder(self, type_: Type) -> Callable[[bytes], Datum]:
        if isinstance(type_, StructType | ArrayType | VectorType):
            return lambda data: self.decode(data, type_)
        mask = (1 << self.layout.bits(type_)) - 1
        return lambda data: int.from_bytes(data, "little") & mask

    def zero(self, type_: Type) -> Datum:
        return self.decode(b"", type_)

    def undefined(self, type_: Type) -> Datum:
        return self.decode(bytes([self.fill]) * min(self.layout.store_size(type_), 1 << 21), type_)
