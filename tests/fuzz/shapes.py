"""What generated programs keep in memory, and the pointers that they hold to it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Words:
    count: int

    align = 4

    def __str__(self):
        return f"[{self.count} x i32]"

    @property
    def size(self):
        return 4 * self.count


@dataclass(frozen=True)
class Pointer:
    """A generic pointer to something that may be read."""

    to: "Words | Pointer"

    align = size = 8

    def __str__(self):
        return "ptr"


@dataclass(frozen=True)
class Record:
    fields: tuple

    def __str__(self):
        return f"{{ {', '.join(map(str, self.fields))} }}"

    @property
    def align(self):
        return max(field.align for field in self.fields)

    @property
    def size(self):
        end = 0
        for field in self.fields:
            end = -(-end // field.align) * field.align + field.size
        return -(-end // self.align) * self.align


ROW = Words(4)
"""What each thread owns of a buffer or a shared array."""


@dataclass(frozen=True)
class View:
    """A generic pointer to initialized memory that no other thread writes meanwhile."""

    pointer: str
    shape: Words | Pointer | Record
    is_writable: bool  # Then no other thread reads it either.
    is_lasting: bool = False  # Whether it lives to the end of the kernel.


def paths(shape):
    """The shape and all its members, each with the field numbers that lead to it."""
    yield (), shape
    for number, field in enumerate(shape.fields if isinstance(shape, Record) else ()):
        for path, member in paths(field):
            yield (number, *path), member
