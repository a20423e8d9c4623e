"""The memory of one launch, and every check on an access."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from warpopt.analysis.aliasing import types_may_alias
from warpopt.ir import Argument, Instruction, Variable, align_to, space_of
from warpopt.simulator import addresses
from warpopt.simulator.encoding import Datum
from warpopt.simulator.image import Image
from warpopt.simulator.inputs import Inputs, Source, Unread
from warpopt.simulator.objects import Cell, Object, unread
from warpopt.simulator.stops import BudgetError, FaultError
from warpopt.simulator.threads import Epoch, Shape, Team, Thread
from warpopt.simulator.wishes import Wish, wishes_for
from warpopt.targets import Space

Wishes = Callable[[], Iterable[Wish]]

_PAGE_BITS = 12
_MAX_OBJECT_BYTES = 1 << 24


class Claims(NamedTuple):
    """What an instruction claims of the memory that it touches."""

    instruction: Instruction
    space: int
    align: int = 1
    is_atomic: bool = False  # Or volatile.
    is_invariant: bool = False
    is_unclobbered: bool = False


class Memory:
    def __init__(
        self, image: Image, inputs: Inputs, shape: Shape, is_trusted: bool, stacks_overlap: bool
    ) -> None:
        """What a trusted program assumes of the inputs' alignment is taken to be so.

        On a GPU the stacks of all threads overlap: each thread sees its own at the same addresses.
        Keeping them apart shows who uses another's.
        """
        self.image = image
        self.inputs = inputs
        self.fill = image.encoding.fill
        self.race: FaultError | None = None  # The first. It leaves a value undefined, no more.
        self.lasting: list[Object] = []  # The buffers and variables that have been touched.
        self._shape = shape
        self._is_trusted = is_trusted
        self._stacks_overlap = stacks_overlap
        self._pages: dict[int, Object] = {}
        self._own_pages: dict[Thread, dict[int, Object]] = defaultdict(dict)  # If stacks overlap.
        self._regions: dict[tuple[int, Team | Thread | None], Object] = {}
        self._free: dict[tuple[int, Thread | None], int] = {}  # The next page of each arena.
        self._windows = {s: addresses.window(image.spaces.home(s)) for s in map(int, Space)}

    def allocate(
        self, name: str, space: int, size: int, align: int, owner: Thread | None = None
    ) -> Object:
        """A new object, which is no more aligned than it must be. No address is used twice."""
        arena = addresses.arena(space)
        viewer = owner if self._stacks_overlap and space == Space.LOCAL else None
        page = self._free.get((space, viewer)) or (arena.start >> _PAGE_BITS) + 0x101 * self.fill
        address = align_to(page << _PAGE_BITS, 2 * align) + align * (2 * (self.fill % 7) + 1)
        if size > _MAX_OBJECT_BYTES or address + size >= arena.stop:
            raise BudgetError(f"too much memory for {name}")
        new = Object(name, address, range(size), owner=owner)
        pages = range(page - 1, (address + size >> _PAGE_BITS) + 2)  # With one to each side.
        table = self._own_pages[viewer] if viewer else self._pages
        table.update(dict.fromkeys(pages, new))
        self._free[space, viewer] = pages.stop + 1
        return new

    def object_at(self, address: int, thread: Thread) -> Object | None:
        """The object that a generic address is in or near."""
        page = address >> _PAGE_BITS
        if found := self._pages.get(page) or self._own_pages[thread].get(page):
            return found
        space = addresses.space_at(address)
        viewers: dict[int, Team | Thread] = {Space.SHARED: thread.team, Space.LOCAL: thread}
        key = addresses.region_of(address), viewers.get(space)
        if key not in self._regions:
            if (new := self._first_touch(address)) is None:
                return None
            self._regions[key] = new
            if new.buffer or key[1] is None:
                new.name += f" of {key[1]}" if key[1] else ""
                self.lasting.append(new)
        if key[1] is None:
            self._pages[page] = self._regions[key]
        return self._regions[key]

    def _first_touch(self, address: int) -> Object | None:
        if buffer := self.inputs.buffer_at(address):
            reach = addresses.reach(addresses.space_at(address))
            extent = range(-reach, reach) if buffer.size is None else range(buffer.size)
            return Object(buffer.source.name, buffer.address, extent, buffer.source, buffer=buffer)
        variable = self.image.global_at(address)
        if not isinstance(variable, Variable):
            return None
        start, size = self.image.address_of(variable), self.image.size_of(variable)
        if addresses.space_at(start) == Space.SHARED:
            return Object(variable.reference, start, range(size or self._shape.shared_bytes))
        source = self.image.initial_bytes(variable) or self.inputs.source(
            variable.reference, variable.value_type
        )
        extent = range(size or addresses.reach(addresses.space_at(start)))
        is_constant = variable.is_constant or space_of(variable) == Space.CONSTANT
        return Object(variable.reference, start, extent, source, is_read_only=is_constant)

    def find(self, pointer: int, size: int, access: Claims, thread: Thread) -> tuple[Object, int]:
        """The object and offset of an access, which must be a valid one."""
        space = access.space
        address = pointer + self._windows[space]
        found = self._pages.get(address >> _PAGE_BITS) or self.object_at(address, thread)
        if found is None or (space and addresses.space_at(pointer) != Space.GLOBAL):
            if addresses.is_miscast(address) or self.object_at(pointer, thread):
                raise FaultError("an access through the wrong address space")
            raise FaultError(f"an access out of bounds, at {pointer:#x}, where no object is")
        offset = address - found.address
        if offset < found.extent.start or offset + size > found.extent.stop:
            where = f"{size} bytes at offset {offset} of {found.name}"
            raise FaultError(f"an access out of bounds: {where}, which has {len(found.extent)}")
        if found.is_freed:
            raise FaultError(f"a use of {found.name}, which has been freed")
        if found.owner is not thread and found.owner:
            raise FaultError(f"a use of another thread's stack: {found.name} of {found.owner}")
        if address % access.align or (found.buffer and access.align > found.buffer.align):
            self.assume_aligned(address, access.align, thread)
        if found.buffer and found.buffer.first_accesses is not None and self._is_trusted:
            first = found.buffer.first_accesses.setdefault(offset, access.instruction)
            is_same_module = first.function.module is self.image.module
            if is_same_module and not types_may_alias(first, access.instruction):
                raise FaultError("two inputs that overlap, which their types forbid")
        return found, offset

    def assume_aligned(self, address: int, align: int, thread: Thread) -> None:
        found = self.object_at(address, thread)
        buffer = found and found.buffer
        if addresses.space_at(address) == Space.SHARED:
            align = min(align, 16)  # No access there needs more, and CUB falsely claims 32.
        if buffer and self._is_trusted and address % align == 0:
            buffer.align = max(buffer.align, align)
        if found and (address % align or (buffer and align > buffer.align)):
            where = f"offset {address - found.address} of {found.name}"
            raise FaultError(f"a misaligned access: {where} need not be a multiple of {align}")

    def _begin_read(
        self, pointer: int, size: int, access: Claims, thread: Thread
    ) -> tuple[Object, range]:
        found, offset = self.find(pointer, size, access, thread)
        span = range(offset, offset + size)
        if access.is_invariant:
            found.invariant.update(span)
        if found.writers and (epochs := {found.writers[n] for n in span if n in found.writers}):
            # No-clobber speaks only of the writes that are sure to come first.
            is_clobbered = access.is_unclobbered and not all(
                epoch and epoch.races_with(thread) for epoch in epochs
            )
            if access.is_invariant or is_clobbered:
                promise = "invariant" if access.is_invariant else "no-clobber"
                raise FaultError(f"a load marked {promise}, of {found.name}, which was written")
            if not access.is_atomic:
                self._note_race(epochs, found, access, thread)
        return found, span

    def read(
        self, pointer: int, size: int, access: Claims, thread: Thread, wishes: Wishes = list
    ) -> bytes:
        found, span = self._begin_read(pointer, size, access, thread)
        try:
            return bytes(map(found.cells.__getitem__, span))  # type: ignore[arg-type]
        except (KeyError, TypeError):
            data = self.decide([found.peek(n, self.fill) for n in span], wishes)
            found.cells.update(zip(span, data, strict=True))
            return data

    def decide(self, cells: list[Cell], wishes: Wishes) -> bytes:
        for wish in wishes() if any(isinstance(cell, Unread) for cell in cells) else ():
            for position in range(self.image.layout.store_size(wish.type)):
                if isinstance(cell := cells[wish.offset + position], Unread):
                    cells[wish.offset + position] = self.inputs.byte(cell, wish, position)
        return bytes(self.inputs.byte(c) if isinstance(c, Unread) else c for c in cells)

    def invent(self, source: Source, value: Argument | Instruction) -> Datum:
        """What a source gives an argument or a call's result."""
        encoding = self.image.encoding
        cells = unread(source, range(encoding.layout.store_size(value.type)))
        return encoding.decode(self.decide(cells, lambda: wishes_for(value, encoding)), value.type)

    def read_cells(self, pointer: int, size: int, access: Claims, thread: Thread) -> list[Cell]:
        """Bytes that are only to be written elsewhere, and so need not be decided."""
        found, span = self._begin_read(pointer, size, access, thread)
        return [found.peek(offset, self.fill) for offset in span]

    def write(self, pointer: int, cells: Sequence[Cell], access: Claims, thread: Thread) -> None:
        found, offset = self.find(pointer, len(cells), access, thread)
        if found.is_read_only or access.space in (Space.CONSTANT, Space.PARAM):
            raise FaultError(f"a write to read-only memory: {found.name}")
        if found.is_dormant:
            raise FaultError(f"a write to {found.name}, outside its lifetime")
        span = range(offset, offset + len(cells))
        if found.writers and found.owner is None and not access.is_atomic:
            changed = (n for n, cell in enumerate(cells, offset) if found.cells.get(n) != cell)
            self._note_race(set(map(found.writers.get, changed)), found, access, thread)
        self.overwrite(found, span, cells, None if access.is_atomic else thread)

    def overwrite(
        self, found: Object, span: range, cells: Iterable[Cell], thread: Thread | None
    ) -> None:
        """With no thread, the write is one that cannot race."""
        if found.invariant and not found.invariant.isdisjoint(span):
            raise FaultError(f"a write to {found.name}, which a load marked invariant has read")
        found.cells.update(zip(span, cells, strict=True))
        found.writers.update(dict.fromkeys(span, thread.epoch if thread else None))

    def _note_race(
        self, epochs: Iterable[Epoch | None], found: Object, access: Claims, thread: Thread
    ) -> None:
        if self.race is None:
            rivals = [e.thread for e in epochs if e and e.races_with(thread)]
            if rivals:
                rival = min(rivals, key=lambda other: (other.team.number, other.number))
                self.race = FaultError(f"a race on {found.name} with a write by {rival}")
                self.race.at(access.instruction, thread)
