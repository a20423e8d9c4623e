"""Inputs that are invented from a seed as a program reads them.

Nothing says how large a kernel's buffers are or what they hold, so each byte is decided by the
first read that needs it, to suit that read's type. A decision then holds for every later run on
the same `Inputs`, however that run reads the byte. A copy decides nothing: it moves `Unread`
marks, which the read of the copy resolves.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from warpopt.ir import (
    I8,
    I64,
    ArrayType,
    DataLayout,
    FloatType,
    Instruction,
    PointerType,
    StructType,
    Type,
    VectorType,
)
from warpopt.simulator.addresses import AddressAllocator, Spaces, region_of
from warpopt.simulator.floats import format_of
from warpopt.simulator.wishes import Wish
from warpopt.targets import Space

# By seed, in turn. Small limits keep indices in bounds, and large ones tell values apart.
_INTEGER_LIMITS = (3, 7, 2, 40, 5, 1, 15, 100)
LONE_SEEDS = range(24, 72)
"""For many short launches of one thread, where others ran too long to try many inputs."""
LARGE_SEEDS = range(1000, 1006)
"""For code that only a long loop, the inside of a grid or a huge float leads to."""
_LARGE_LIMIT, _LARGE_FLOAT = 2000, 1 << 20
_ANY_BYTE = Wish(0, I8)
_STRIDE = 8  # On some seeds 64-bit integers are multiples of this, as strides in bytes are.


@dataclass(eq=False)
class Source:
    """A run of bytes that comes from outside: an argument, a buffer, a variable, an effect."""

    name: str
    type: Type | None = None  # What it is declared to hold.
    depth: int = 0  # How many pointers lead to it.
    decided: dict[int, int] = field(default_factory=dict)
    filler: int | None = None  # What the other bytes are, if they are not for us to invent.
    pointers: list[int] = field(default_factory=list)  # The offsets of those that were invented.
    exclusive: Collection[int] = ()  # The offsets of pointers that are promised to be disjoint.


@dataclass(eq=False)
class Buffer:
    """What a pointer among the inputs points at."""

    source: Source
    address: int
    is_exclusive: bool  # Whether `noalias` forbids a second pointer to it.
    size: int | None = None  # An invented one has no end, in either direction.
    align: int = 1  # The most that a trusted program has assumed.
    first_accesses: dict[int, Instruction] | None = None  # Kept if it has a second pointer.


class Unread(NamedTuple):
    """A byte of an input, which may not have been decided yet."""

    source: Source
    offset: int


class Inputs:
    def __init__(
        self,
        seed: int,
        layout: DataLayout,
        spaces: Spaces,
        may_alias: bool,
        leftovers: Sequence[int] = (),
    ) -> None:
        """`leftovers` are generic addresses that an earlier launch may have left in a buffer."""
        self.seed = seed
        self._layout = layout
        self._spaces = spaces
        # A step may be tried on only a few seeds, so the first that aliases is sure to.
        self._alias_chance = 0 if not may_alias or seed % 3 != 2 else 1 if seed == 2 else 0.6
        self._leftovers = leftovers
        self._leftover_chance = 0 if not leftovers or seed % 3 != 1 else 1 if seed == 1 else 0.5
        self._limit = _INTEGER_LIMITS[seed % len(_INTEGER_LIMITS)]
        self._float_unit = 1 / 32
        if seed in LARGE_SEEDS:
            self._limit, self._float_unit = _LARGE_LIMIT, _LARGE_FLOAT if seed % 2 else 1 / 32
        self._regions = AddressAllocator(first=2)
        self._buffers: dict[int, Buffer] = {}
        self._sources: dict[str, Source] = {}

    def random(self, *key: Hashable) -> Random:
        """Random numbers that do not depend on what else has been invented."""
        return Random(repr((self.seed, *key)))

    def source(self, name: str, type_: Type | None = None) -> Source:
        if name not in self._sources:
            self._sources[name] = Source(name, type_)
        return self._sources[name]

    def buffer_at(self, address: int) -> Buffer | None:
        return self._buffers.get(region_of(address))

    def given(self, name: str, size: int) -> Buffer:
        """A buffer of a known size, for the caller to fill."""
        buffer = self._new_buffer(Source(name), Space.GLOBAL, is_exclusive=True)
        buffer.size = size
        return buffer

    def pointer(self, source: Source, space: int, home: int, is_exclusive: bool) -> int:
        """The pointer of one space that a source is, to a buffer in the same space or another."""
        type_ = PointerType(space)
        if not source.decided:
            address = self._buffer(source, 0, home, is_exclusive).address
            self._set(source, 0, type_, self._spaces.from_generic(address, space))
        return int.from_bytes(source.decided.values(), "little")

    def byte(self, cell: Unread, wish: Wish = _ANY_BYTE, position: int = 0) -> int:
        """Decide a byte, which a read wants as the one at `position` of a scalar."""
        source, offset = cell
        if offset not in source.decided:
            if source.filler is not None:
                return source.filler
            wish = wish._replace(offset=offset - position)
            if source.type and (declared := self._declared(source.type, offset)):
                start, type_ = declared
                if (start, self._size(type_)) != (wish.offset, self._size(wish.type)):
                    wish = Wish(start, type_)
                elif type_ != I64 and type_ != wish.type:
                    wish = wish._replace(type=type_)
            self._set(source, wish.offset, wish.type, self._invent(source, wish))
            if isinstance(wish.type, PointerType):
                source.pointers.append(wish.offset)
        return source.decided[offset]

    def _size(self, type_: Type) -> int:
        return self._layout.store_size(type_)

    def _set(self, source: Source, start: int, type_: Type, value: int) -> None:
        for offset, byte in enumerate(value.to_bytes(self._size(type_), "little"), start):
            source.decided.setdefault(offset, byte)

    def _declared(self, type_: Type, offset: int) -> tuple[int, Type] | None:
        """The start and type of the scalar at an offset. Padding and raw bytes have none."""
        start = 0
        while 0 <= offset - start < self._size(type_):
            if isinstance(type_, StructType):
                starts = [self._layout.offset(type_, n) for n in range(len(type_.fields))]
                index = max(n for n, at in enumerate(starts) if at <= offset - start)
                start, type_ = start + starts[index], type_.fields[index]
            elif isinstance(type_, ArrayType | VectorType):
                start, type_ = (
                    offset - (offset - start) % self._layout.size(type_.element),
                    type_.element,
                )
            else:
                return None if type_ == I8 else (start, type_)
        return None

    def _invent(self, source: Source, wish: Wish) -> int:
        random, type_ = self.random(source.name, wish.offset), wish.type
        if isinstance(type_, PointerType):
            if wish.may_be_null and random.random() < source.depth / 5:  # So that lists end.
                return 0
            is_stored = source.depth > 0 and type_.space == Space.GENERIC
            if is_stored and random.random() < self._leftover_chance:
                return random.choice(self._leftovers)
            home = self._spaces.home(type_.space)
            buffer = self._buffer(source, wish.offset, home, wish.offset in source.exclusive)
            return self._spaces.from_generic(buffer.address, type_.space)
        if isinstance(type_, FloatType):
            return format_of(type_).bits(random.randint(-64, 192) * self._float_unit)
        value = random.randint(random.random() < 0.7, self._limit)
        if wish.bounds:
            value = wish.bounds.start + value % (wish.bounds.stop - wish.bounds.start)
        elif type_ == I64 and self.seed % 4 == 1:
            value *= _STRIDE
        return value % (1 << self._layout.bits(type_))

    def _buffer(self, holder: Source, offset: int, home: int, is_exclusive: bool) -> Buffer:
        random = self.random("alias", holder.name, offset)
        if home == Space.GLOBAL and not is_exclusive and random.random() < self._alias_chance:
            # Only at the same depth: a list that loops would never end.
            peers = [b for b in self._buffers.values() if _may_share(b, holder.depth + 1)]
            if peers:
                peer = random.choice(peers)
                peer.first_accesses = peer.first_accesses or {}
                return peer
        name = f"*({holder.name} + {offset})" if offset else f"*{holder.name}"
        return self._new_buffer(Source(name, depth=holder.depth + 1), home, is_exclusive)

    def _new_buffer(self, source: Source, home: int, is_exclusive: bool) -> Buffer:
        buffer = Buffer(source, self._regions.take(home), is_exclusive or home != Space.GLOBAL)
        self._buffers[region_of(buffer.address)] = buffer
        return buffer


def _may_share(buffer: Buffer, depth: int) -> bool:
    return not buffer.is_exclusive and buffer.source.depth == depth
