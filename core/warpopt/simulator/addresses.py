"""The map of generic addresses, and casts between address spaces.

A global pointer is its own generic address. Every other space has a window in the generic space,
and a pointer of that space is a 32-bit offset in the window. So, as on a GPU, the same number
means different places in different spaces.

Each variable, function and input buffer has a *region* to itself: 64 GiB of the global space, or
a mebibyte of a window. Stacks, parameters and the heap lie beyond the regions.
"""

from __future__ import annotations

from warpopt.simulator.stops import BudgetError, UnmodelledError
from warpopt.targets import Amdgpu, Space, Target

_WINDOWS = 0xF000 << 44
_SPAN = 1 << 36
_WINDOW_SPAN = 1 << 20
_FIRST_GLOBAL_REGION = 0x5A_0000  # So that two small numbers side by side are no address.
_REGIONS_IN_WINDOW = 1 << 10
_SPACES = frozenset(Space)

HEAP = _WINDOWS - _SPAN
MISCAST = 0xFFF0_0000
"""What a cast to the wrong space gives. The mebibyte around it is never mapped."""


def window(space: int) -> int:
    return 0 if space == Space.GLOBAL else _WINDOWS + space * _SPAN


def space_at(address: int) -> int:
    return Space.GLOBAL if address < _WINDOWS else (address - _WINDOWS) // _SPAN


def arena(space: int) -> range:
    """Where objects that are made during a launch go."""
    if space == Space.GLOBAL:
        return range(HEAP, _WINDOWS)
    return range(window(space) + _REGIONS_IN_WINDOW * _WINDOW_SPAN, window(space) + 0xF000_0000)


def is_transient(address: int) -> bool:
    """Whether it may point at what one launch made, so that another puts it elsewhere."""
    return address >= HEAP and space_at(address) in (*_TRANSIENT, Space.GLOBAL)


_TRANSIENT = (Space.SHARED, Space.LOCAL, Space.PARAM)


def is_miscast(address: int) -> bool:
    return abs(address % _SPAN - MISCAST) < _WINDOW_SPAN // 2


def region_of(address: int) -> int:
    """The first address of the region that holds this one."""
    return address - address % (_SPAN if address < _WINDOWS else _WINDOW_SPAN)


class AddressAllocator:
    """Hands out regions, each as the address of its middle: an index may be negative."""

    def __init__(self, first: int) -> None:
        self._first = first
        self._counts: dict[int, int] = {}

    def take(self, space: int) -> int:
        count = self._counts[space] = self._counts.get(space, -1) + 1
        number = self._first + 2 * count  # Symbols take the odd ones, and buffers the even.
        if space == Space.GLOBAL:
            number += _FIRST_GLOBAL_REGION
        if number >= (HEAP // _SPAN if space == Space.GLOBAL else _REGIONS_IN_WINDOW):
            raise BudgetError("too many variables or buffers")
        span = _SPAN if space == Space.GLOBAL else _WINDOW_SPAN
        return window(space) + number * span + span // 2


def reach(space: int) -> int:
    """How far a region extends to each side of its middle."""
    return (_SPAN if space == Space.GLOBAL else _WINDOW_SPAN) // 2


class Spaces:
    """One target's address spaces."""

    def __init__(self, target: Target) -> None:
        self._is_amd = isinstance(target, Amdgpu)

    def home(self, space: int) -> int:
        """The space of the objects that a pointer type points at, if it is not generic."""
        if space == Space.GENERIC or (space == Space.CONSTANT and self._is_amd):
            return Space.GLOBAL
        if space not in _SPACES:
            raise UnmodelledError(f"address space {space}")
        return space

    def _null(self, space: int) -> int:
        return 0xFFFF_FFFF if self._is_amd and space in _TRANSIENT else 0

    def to_generic(self, pointer: int, space: int) -> int:
        return 0 if pointer == self._null(space) else pointer + window(self.home(space))

    def from_generic(self, address: int, space: int) -> int:
        if space == Space.GENERIC:
            return address
        if address == 0:
            return self._null(space)
        home = self.home(space)
        return address - window(home) if space_at(address) == home else MISCAST
