"""Which addresses memory may hold, at any time in a launch and by the doing of any thread."""

from __future__ import annotations

from warpopt.analysis.origins import (
    GLOBAL,
    NOWHERE,
    UNKNOWN,
    Object,
    Origins,
    Unnamed,
    join,
    moved,
    object_space,
)
from warpopt.ir import Argument, Variable
from warpopt.targets import Space

_WORD = 4
_MAX_WORDS = 256  # Of one access, to tell apart.
# Each object has a cell for each word, and these two.
_UNKNOWN_OFFSET = "unknown offset"  # What was written at an offset that is not known.
_WHOLE = "whole"  # All that was written, at any offset.


class Contents:
    """Data that is no known address counts as a global one: the host may have made it so.

    The words of a private object are kept apart. All other global memory is one cell.
    """

    def __init__(self, at_launch: Origins) -> None:
        self.at_launch = at_launch
        self.has_changed = False
        self.escaped: set[Object] = set()
        self._cells: dict[tuple[Object, int | str], Origins] = {}
        self._given: dict[Object, set[int | str]] = {}  # The words that hold no host's data.

    def is_exposed(self, object_: Object) -> bool:
        """Whether a pointer of unknown origin can reach it."""
        if isinstance(object_, Argument) and object_space(object_) in (Space.GLOBAL, Space.SHARED):
            return "noalias" not in object_.attributes or object_ in self.escaped
        return isinstance(object_, Unnamed | Variable) or object_ in self.escaped

    def _cell_owner(self, object_: Object, offset: int | None) -> tuple[Object, int | None]:
        space = object_space(object_)
        if space == Space.GLOBAL and self.is_exposed(object_):
            return Unnamed.GLOBAL, None
        if isinstance(object_, Unnamed):
            return Unnamed.UNKNOWN, None
        if space == Space.SHARED and _is_dynamic(object_):
            return Unnamed.SHARED, None
        return object_, offset

    def _add(self, key: tuple[Object, int | str], origins: Origins) -> None:
        old = self._cells.get(key, NOWHERE)
        if (new := join(old, origins)) is not old:
            self._cells[key], self.has_changed = new, True

    def write(self, pointer: Origins, size: int | None, value: Origins) -> None:
        for object_, at in pointer.items():
            holder, offset = self._cell_owner(object_, at)
            for word in (*_words(offset, size), _WHOLE):
                self._add((holder, word), value)
            if self.is_exposed(object_):
                self.escape(value)

    def give(self, parameter: Argument, offset: int, size: int, value: Origins) -> None:
        """Say all that these bytes of a kernel's by-value parameter hold at the launch."""
        self.write({parameter: offset}, size, value)
        if offset % _WORD == 0:
            self._given.setdefault(parameter, set()).update(_words(offset, size))

    def read(self, pointer: Origins, size: int | None) -> Origins:
        found = NOWHERE
        for object_, at in pointer.items():
            holder, offset = self._cell_owner(object_, at)
            if holder is Unnamed.UNKNOWN:
                found = join(found, UNKNOWN)
                continue
            for word in _cells_read(offset, size):
                found = join(found, self._cells.get((holder, word), NOWHERE))
            space = object_space(object_)
            if holder not in self._given or not self._given[holder] >= set(_words(offset, size)):
                found = join(found, self._from_host(object_, space))
            if space != Space.CONSTANT and self.is_exposed(object_):
                found = join(found, self._cells.get((Unnamed.UNKNOWN, _WHOLE), NOWHERE))
        return found

    def _from_host(self, object_: Object, space: int) -> Origins:
        if space in (Space.GLOBAL, Space.CONSTANT):
            return self.at_launch
        return GLOBAL if isinstance(object_, Argument) and object_.function.is_kernel else NOWHERE

    def copy(self, to: Origins, from_: Origins, size: int | None) -> None:
        is_aligned = all(
            at is not None and at % _WORD == 0 for at in (*to.values(), *from_.values())
        )
        if size is None or not is_aligned or size > _WORD * _MAX_WORDS:
            self.write(to, size, self.read(from_, size))
            return
        for offset in range(0, size, _WORD):
            self.write(moved(to, offset), _WORD, self.read(moved(from_, offset), _WORD))

    def escape(self, origins: Origins) -> None:
        if not self.escaped.issuperset(origins):
            self.escaped.update(origins)
            self.has_changed = True

    def is_in_global_memory(self, object_: Object) -> bool:
        """Whether its address may be stored there, even in a buffer that is not exposed."""
        cells = self._cells.items()
        return any(
            object_ in held and object_space(holder) == Space.GLOBAL for (holder, _), held in cells
        )

    def propagate_escapes(self) -> None:
        """Let what escaped objects hold escape too."""
        for object_ in list(self.escaped):
            self.escape(self._cells.get((object_, _WHOLE), NOWHERE))


def _is_dynamic(shared: Object) -> bool:
    """Dynamic shared memory goes by many names."""
    return not isinstance(shared, Variable) or shared.linkage == "external"


def _cells_read(offset: int | None, size: int | None) -> list[int | str]:
    words = _words(offset, size)
    return [_WHOLE] if words == [_UNKNOWN_OFFSET] else [*words, _UNKNOWN_OFFSET]


def _words(offset: int | None, size: int | None) -> list[int | str]:
    if offset is None or size is None or size > _WORD * _MAX_WORDS:
        return [_UNKNOWN_OFFSET]
    return list(range(offset // _WORD, -(-(offset + size) // _WORD)))
