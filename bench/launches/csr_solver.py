"""The size is the number of rows."""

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

CSR = layout(rows=np.int32, row_start=POINTER, column=POINTER, value=POINTER)


class _Matrix:
    """A band, with rows of every length from 0 to `longest` in random order."""

    def __init__(self, size: int, longest: int, random: Generator, address: Address) -> None:
        lengths = random.permutation(np.linspace(0, min(longest, size), size).round().astype(int))
        starts = np.concatenate([[0], lengths.cumsum()]).astype(np.int32)
        self.size = size
        self.row = np.repeat(np.arange(size), lengths)
        from_middle = np.arange(starts[-1]) - (starts[:-1] + lengths // 2)[self.row]
        self.column = ((self.row + from_middle) % size).astype(np.int32)
        self.value = uniform(random, np.float64, len(self.row), low=0.5, high=2)
        self.header = struct(CSR, size, *map(address, (starts, self.column, self.value)))

    def row_sums(self, terms: Array) -> Array:
        return np.bincount(self.row, terms, self.size)


@describe(tiny=37, full=1 << 18)
def spmv_warp(size: int, random: Generator, address: Address) -> Launch:
    longest = 80
    a = _Matrix(size, longest, random, address)
    x, y = uniform(random, np.float64, size), uniform(random, np.float64, size)
    terms = a.value * x[a.column]
    tolerance = rounding(np.float64, longest, a.row_sums(abs(terms)))
    return Launch(
        (blocks(32 * size, 128), 1, 1),
        (128, 1, 1),
        [np.array([a.header], CSR), x, y],
        [Output("y", y, a.row_sums(terms), tolerance)],
    )


@describe(tiny=150, full=1 << 21)
def jacobi(size: int, random: Generator, address: Address) -> Launch:
    longest = 12
    a = _Matrix(size, longest, random, address)
    b, x, next_ = (uniform(random, np.float64, size) for _ in range(3))
    on_diagonal = a.column == a.row
    diagonal = np.ones(size)
    diagonal[a.row[on_diagonal]] = a.value[on_diagonal]
    terms = np.where(on_diagonal, 0, a.value * x[a.column])
    tolerance = rounding(np.float64, longest + 2, (abs(b) + a.row_sums(abs(terms))) / diagonal)
    return Launch(
        (blocks(size, 128), 1, 1),
        (128, 1, 1),
        [a.header, b, x, next_],
        [Output("next", next_, (b - a.row_sums(terms)) / diagonal, tolerance)],
    )


@describe(tiny=300, full=1 << 24)
def axpy(size: int, random: Generator, address: Address) -> Launch:
    alpha = 0.3
    x, y = uniform(random, np.float64, size), uniform(random, np.float64, size)
    return Launch(
        (blocks(size, 256), 1, 1),
        (256, 1, 1),
        [np.int32(size), np.float64(alpha), x, y],
        [Output("y", y, y + alpha * x, rounding(np.float64, 2, abs(y) + abs(alpha * x)))],
    )
