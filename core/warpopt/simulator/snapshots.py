"""What a launch lets others see, in a form that does not depend on where things happen to lie."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from warpopt.ir import PointerType, Type
from warpopt.simulator import addresses
from warpopt.simulator.encoding import Datum
from warpopt.simulator.memory import Memory
from warpopt.simulator.objects import Cell, Object
from warpopt.simulator.threads import Thread
from warpopt.targets import Space

_POINTER_BYTES = 8
_TEMPORARY = "a temporary address"
_MAX_BYTES = 4096  # Of an object, from a pointer on.


class Place(NamedTuple):
    moment: str  # Such as "at the end".
    holder: str
    offset: int = 0


Seen = Cell | str
"""A byte, or words for what cannot be compared as bytes."""


class Snapshot:
    """Stacks, parameters, shared memory and the heap are named by the way that leads to them."""

    def __init__(self, memory: Memory, moment: str, thread: Thread, sees_stack: bool) -> None:
        self.seen: dict[Place, Seen] = {}
        self.reached: dict[Object, int] = {}  # Each with the offset that was first pointed at.
        self.shown: set[Place] = set()  # The buffers and variables, even if nothing was written.
        self._memory = memory
        self._moment = moment
        self._thread = thread
        self._sees_stack = sees_stack
        self._pending: list[tuple[str, Object, int]] = []

    def add_value(self, holder: str, value: Datum, type_: Type) -> None:
        image = self._memory.image
        if isinstance(type_, PointerType):
            data = image.spaces.to_generic(value, type_.space).to_bytes(_POINTER_BYTES, "little")
        else:
            data = image.encoding.encode(value, type_)
        self._add(holder, dict(enumerate(data)))
        self._follow()

    def add_written(self, lasting: Object) -> None:
        self.reached.setdefault(lasting, 0)
        self._add_lasting(lasting)
        self._follow()

    def _follow(self) -> None:
        while self._pending:
            name, found, start = self._pending.pop()
            if found.address < addresses.HEAP or found.buffer:
                self._add_lasting(found)
            else:
                self._add_cells(name, found, found.extent[start : start + _MAX_BYTES], start)

    def _add_lasting(self, found: Object) -> None:
        """What has been written, here and behind the pointers that it came with."""
        self.shown.add(Place(self._moment, found.name))
        self._add_cells(found.name, found, sorted(found.writers))
        for start in sorted(found.source.pointers) if found.source and self._sees_stack else ():
            span = range(start, start + _POINTER_BYTES)
            self._pointer_at(found.name, {n: found.peek(n, self._memory.fill) for n in span}, start)

    def _add_cells(
        self, holder: str, found: Object, offsets: Iterable[int], start: int = 0
    ) -> None:
        fill = self._memory.fill
        self._add(holder, {offset - start: found.peek(offset, fill) for offset in offsets})

    def _add(self, holder: str, cells: dict[int, Cell]) -> None:
        seen: dict[int, Seen] = dict(cells)
        for offset in cells:
            if offset % 4 == 0 and (words := self._pointer_at(holder, cells, offset)):
                seen.update(dict.fromkeys(range(offset, offset + _POINTER_BYTES), words))
        self.seen.update({Place(self._moment, holder, n): each for n, each in seen.items()})

    def _pointer_at(self, holder: str, cells: dict[int, Cell], offset: int) -> str | None:
        """Follow a pointer, if one is here. Returns words for it if its bytes will not do."""
        data = [cells.get(offset + n) for n in range(_POINTER_BYTES)]
        if not all(isinstance(byte, int) for byte in data):
            return None
        address = int.from_bytes(data, "little")  # type: ignore[arg-type]
        is_transient = addresses.is_transient(address)
        if not (is_transient or self._sees_stack):
            return None
        found = self._memory.object_at(address, self._thread)
        if found is None:  # It may be on a stack that only another thread sees.
            return _TEMPORARY if address in addresses.arena(Space.LOCAL) else None
        is_visible = self._sees_stack or addresses.space_at(address) == Space.GLOBAL
        if is_visible and not found.is_freed and found not in self.reached:
            self.reached[found] = start = max(address - found.address, 0)
            self._pending.append((f"*({holder} + {offset})", found, start))
        return _TEMPORARY if is_transient else None
