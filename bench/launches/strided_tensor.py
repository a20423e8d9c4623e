"""The size is about the length of the first and the last axis."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Array, Launch, Output, describe
from bench.launches.values import (
    POINTER,
    blocks,
    layout,
    padded,
    rounding,
    struct,
    uniform,
    wide,
)

MAX_RANK = 8
_AXES = np.dtype((np.uint32, MAX_RANK))
TENSOR = layout(data=POINTER, rank=np.int32, size=_AXES, stride=_AXES)


def _tensor(storage: Array, view: Array, address: Address) -> np.void:
    """The view starts where its storage does."""
    strides = padded(np.array(view.strides) // view.itemsize, MAX_RANK)
    return struct(TENSOR, address(storage), view.ndim, padded(view.shape, MAX_RANK), strides)


@describe(tiny=4, full=1024)
def add_strided(size: int, random: Generator, address: Address) -> Launch:
    """A transposed tensor plus a broadcast one. One addition has one right result."""
    out = uniform(random, np.float32, size, 3, 5, size + 2)
    a = uniform(random, np.float32, 5, size, 3, size + 2)
    b = uniform(random, np.float32, size, 1, 5, 1)
    a_view, b_view = a.transpose(1, 2, 0, 3), np.broadcast_to(b, out.shape)
    tensors = [_tensor(*pair, address) for pair in ((out, out), (a, a_view), (b, b_view))]
    return Launch(
        (blocks(out.size, 256), 1, 1),
        (256, 1, 1),
        [*tensors, np.uint32(out.size)],
        [Output("out", out, a_view + b_view)],
    )


@describe(tiny=6, full=1024)
def sum_axis(size: int, random: Generator, address: Address) -> Launch:
    axis, length = 2, 9
    storage = uniform(random, np.float32, length, size, 3, size + 2)
    view = np.moveaxis(storage, 0, axis)
    out = uniform(random, np.float32, size, 3, size + 2)
    tolerance = rounding(np.float32, length, abs(view).sum(axis))
    return Launch(
        (blocks(out.size, 128), 1, 1),
        (128, 1, 1),
        [_tensor(storage, view, address), np.int32(axis), out, np.uint32(out.size)],
        [Output("out", out, wide(view).sum(axis), tolerance)],
    )
