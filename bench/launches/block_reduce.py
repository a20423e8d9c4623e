"""Reductions. Their inputs are whole numbers, so the results are exact in any order."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Launch, Output, describe
from bench.launches.values import (
    blocks,
)


@describe(tiny=1100, full=1 << 25)
def reduce_sum(size: int, random: Generator, address: Address) -> Launch:
    """The size is the number of terms. Random signs keep each partial sum far below 2**24."""
    terms = random.choice(np.array([-7, -2, -1, 1, 4, 5], np.float32), size)
    total = np.array([100], np.float32)
    return Launch(
        (min(blocks(size, 4 * 128), 2048), 1, 1),
        (128, 1, 1),
        [terms, total, np.int32(size)],
        [Output("total", total, total + terms.sum(dtype=np.float64))],
    )


@describe(tiny=2, full=1 << 15)
def row_argmax(size: int, random: Generator, address: Address) -> Launch:
    """The size is the number of rows. Most have a tie, which the first column must win."""
    columns = 700
    rows = random.integers(-100, 50, (size, columns)).astype(np.float32)
    out = np.full(size, -1, np.int32)
    return Launch(
        (size, 1, 1),
        (256, 1, 1),
        [rows, out, np.int32(columns)],
        [Output("out", out, rows.argmax(1))],
    )
