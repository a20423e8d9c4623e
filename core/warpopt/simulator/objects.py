"""One object in memory: a stack slot, a parameter, a variable, a buffer or a heap block."""

from __future__ import annotations

from dataclasses import dataclass, field

from warpopt.simulator.inputs import Buffer, Source, Unread
from warpopt.simulator.threads import Epoch, Thread

Cell = int | Unread
"""A byte."""


def unread(source: Source, offsets: range) -> list[Cell]:
    return [Unread(source, offset) for offset in offsets]


@dataclass(eq=False)
class Object:
    name: str
    address: int  # Generic.
    extent: range  # The offsets that it has.
    source: Source | None = None  # Its content at the start. None is undefined.
    owner: Thread | None = None  # The only thread that can reach it.
    buffer: Buffer | None = None
    is_read_only: bool = False
    is_freed: bool = False
    is_dormant: bool = False  # Outside its lifetime markers.
    cells: dict[int, Cell] = field(default_factory=dict)  # What has been read or written.
    writers: dict[int, Epoch | None] = field(default_factory=dict)  # None cannot race.
    invariant: set[int] = field(default_factory=set)  # Promised by a load never to change.

    def initial(self, offset: int, fill: int) -> Cell:
        if self.source is None:
            return fill
        byte = self.source.decided.get(offset)
        return Unread(self.source, offset) if byte is None else byte

    def peek(self, offset: int, fill: int) -> Cell:
        """A byte, without deciding it."""
        cell = self.cells.get(offset)
        if cell is None:
            return self.initial(offset, fill)
        return cell.source.decided.get(cell.offset, cell) if isinstance(cell, Unread) else cell
