"""The size is the valid box's shortest side. Arrays are indexed by z, y and x."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Array, Launch, Output, describe
from bench.launches.values import (
    POINTER,
    blocks,
    layout,
    rounding,
    struct,
    uniform,
)

INDEX = np.dtype((np.int32, 3))
BOX = layout(lo=INDEX, hi=INDEX)
FIELD = layout(data=POINTER, row=np.int64, plane=np.int64, origin=INDEX)

_CORNER = np.array([3, -2, 5])  # The valid box's lowest x, y and z.
_BLOCK = (16, 4, 1)


def _sides(size: int, ghosts: int) -> Array:
    return np.array([side + 2 * ghosts for side in (size + 14, size + 2, size)])


def _box(size: int, ghosts: int) -> np.void:
    return struct(BOX, _CORNER - ghosts, _CORNER - ghosts + _sides(size, ghosts) - 1)


def _grid(size: int, ghosts: int) -> tuple[int, int, int]:
    x, y, z = map(blocks, _sides(size, ghosts).tolist(), _BLOCK)
    return x, y, z


def _field(size: int, ghosts: int, random: Generator, address: Address) -> tuple[Array, np.void]:
    x, y, z = _sides(size, ghosts)
    cells = uniform(random, np.float64, z, y, x)
    return cells, struct(FIELD, address(cells), x, x * y, _CORNER - ghosts)


@describe(tiny=3, full=250)
def heat_step(size: int, random: Generator, address: Address) -> Launch:
    rate = 0.1
    old, old_field = _field(size, 1, random, address)
    next_, next_field = _field(size, 0, random, address)
    neighbours = sum(np.roll(old, shift, axis) for shift in (-1, 1) for axis in range(3))
    expected = (old + rate * (neighbours - 6 * old))[1:-1, 1:-1, 1:-1]
    return Launch(
        _grid(size, 0),
        _BLOCK,
        [_box(size, 0), old_field, next_field, np.float64(rate)],
        [Output("next", next_, expected, rounding(np.float64, 8, 1 + 12 * rate))],
    )


@describe(tiny=2, full=250)
def fill_ghosts(size: int, random: Generator, address: Address) -> Launch:
    ghosts = 2
    u, field = _field(size, ghosts, random, address)
    valid = u[ghosts:-ghosts, ghosts:-ghosts, ghosts:-ghosts]
    return Launch(
        _grid(size, ghosts),
        _BLOCK,
        [_box(size, ghosts), _box(size, 0), field],
        [Output("u", u, np.pad(valid, ghosts, mode="edge"))],
    )
