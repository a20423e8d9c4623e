"""Sizes, alignments and offsets of types, in bytes, from a data layout string."""

from __future__ import annotations

from warpopt.ir.types import (
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
)

_DEFAULTS = "p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128"


class UnsizedTypeError(ValueError):
    """The type has no size that is known when compiling."""


def align_to(offset: int, alignment: int) -> int:
    """Round an offset up to a multiple of the alignment."""
    return -(-offset // alignment) * alignment


def common_alignment(alignment: int, *offsets: int) -> int:
    """What is left of an alignment after adding any multiple of each offset."""
    for offset in offsets:
        if offset:
            alignment = min(alignment, offset & -offset)
    return alignment


class DataLayout:
    def __init__(self, text: str) -> None:
        self.text = text
        self.big_endian = False
        self.stack_space = 0
        self._pointers: dict[int, tuple[int, int, int]] = {}  # Width, alignment and index width.
        self._alignments: dict[str, dict[int, int]] = {"i": {}, "f": {}, "v": {}}
        self._structs: dict[Type, tuple[tuple[int, ...], int, int]] = {}
        for entry in f"{_DEFAULTS}-{text}".split("-"):
            self._read(entry)

    def _read(self, entry: str) -> None:
        kind, (subject, *rest) = entry[:1], entry[1:].split(":")
        if kind == "E":
            self.big_endian = True
        elif kind == "A":
            self.stack_space = int(subject)
        elif kind == "p":
            bits = [int(number) for number in rest]
            index = bits[3] if len(bits) > 3 else bits[0]
            self._pointers[int(subject.lstrip("ue") or 0)] = (bits[0], bits[1] // 8, index)
        elif kind in self._alignments:
            self._alignments[kind][int(subject)] = int(rest[0]) // 8

    def _pointer(self, space: int) -> tuple[int, int, int]:
        return self._pointers.get(space) or self._pointers[0]

    def index_type(self, space: int) -> IntType:
        """The integer type in which offsets of an address space are computed."""
        return IntType(self._pointer(space)[2])

    def bits(self, type_: Type) -> int:
        if isinstance(type_, IntType | FloatType):
            return type_.bits
        if isinstance(type_, PointerType):
            return self._pointer(type_.space)[0]
        if isinstance(type_, VectorType):
            return type_.count * self.bits(type_.element)
        if isinstance(type_, ArrayType):
            return 8 * type_.count * self.size(type_.element)
        if isinstance(type_, StructType):
            return 8 * self._struct(type_)[1]
        raise UnsizedTypeError(f"the type {type_} has no fixed size")

    def store_size(self, type_: Type) -> int:
        """How many bytes a load or store of the type touches."""
        return (self.bits(type_) + 7) // 8

    def size(self, type_: Type) -> int:
        """The distance between two array elements of the type: C's `sizeof`."""
        return align_to(self.store_size(type_), self.alignment(type_))

    def alignment(self, type_: Type) -> int:
        """The alignment that the ABI demands."""
        if isinstance(type_, PointerType):
            return self._pointer(type_.space)[1]
        if isinstance(type_, ArrayType):
            return self.alignment(type_.element)
        if isinstance(type_, StructType):
            return self._struct(type_)[2]
        bits = self.bits(type_)
        if isinstance(type_, IntType):
            listed = self._alignments["i"]
            return listed[min((width for width in listed if width >= bits), default=max(listed))]
        natural = 1 << (self.store_size(type_) - 1).bit_length()
        return self._alignments["f" if isinstance(type_, FloatType) else "v"].get(bits, natural)

    def offset(self, aggregate: StructType | ArrayType | VectorType, index: int) -> int:
        """Where a field or element starts."""
        if isinstance(aggregate, StructType):
            return self._struct(aggregate)[0][index]
        return index * self.size(aggregate.element)

    def _struct(self, struct: StructType) -> tuple[tuple[int, ...], int, int]:
        """A struct's field offsets, size and alignment."""
        if struct not in self._structs:
            offsets, end, widest = [], 0, 1
            for field in struct.fields:
                alignment = 1 if struct.packed else self.alignment(field)
                offsets.append(align_to(end, alignment))
                end = offsets[-1] + self.size(field)
                widest = max(widest, alignment)
            self._structs[struct] = (tuple(offsets), align_to(end, widest), widest)
        return self._structs[struct]
