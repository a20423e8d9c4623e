"""The size is the number of problems. Matrices are stored by column, with padding."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Launch, Output, describe
from bench.launches.values import (
    POINTER,
    blocks,
    pointers_to_rows,
    rounding,
    uniform,
    wide,
)


@describe(tiny=2, full=8192)
def gemv_batched(size: int, random: Generator, address: Address) -> Launch:
    m, n, lda, alpha, beta = 70, 66, 72, 1.5, -0.75
    a = uniform(random, np.float32, size, n, lda)
    x, y = uniform(random, np.float32, size, n), uniform(random, np.float32, size, m)
    terms = alpha * wide(a[:, :, :m]) * x[:, :, None]
    tolerance = rounding(np.float32, n + 2, abs(terms).sum(1) + abs(beta * y))
    a_table, x_table, y_table = (pointers_to_rows(array, address) for array in (a, x, y))
    return Launch(
        (size, 1, 1),
        (64, 1, 1),
        [
            np.int32(m),
            np.int32(n),
            np.float32(alpha),
            a_table,
            np.int32(lda),
            x_table,
            np.float32(beta),
            y_table,
        ],
        [Output("y", y, terms.sum(1) + beta * wide(y), tolerance)],
        shared_bytes=n * x.itemsize,
    )


@describe(tiny=2, full=16384)
def trsv_batched(size: int, random: Generator, address: Address) -> Launch:
    n, ld = 29, 31
    stored = uniform(random, np.float64, size, n, ld) / (2 * n)
    b = uniform(random, np.float64, size, n)
    lower = np.tril(stored[:, :, :n].transpose(0, 2, 1), -1) + np.eye(n)
    solution = np.linalg.solve(lower, b[:, :, None])[:, :, 0]
    # Off the diagonal a row sums to under 1/2. So the condition number is under 3, and |x| < 2.
    tolerance = rounding(np.float64, n, 3 * 2)
    l_table, b_table = pointers_to_rows(stored, address), pointers_to_rows(b, address)
    return Launch(
        (size, 1, 1),
        (32, 1, 1),
        [np.int32(n), l_table, np.int32(ld), b_table],
        [Output("b", b, solution, tolerance)],
    )


@describe(tiny=300, full=1 << 23)
def set_pointers(size: int, random: Generator, address: Address) -> Launch:
    stride = 3
    base, table = np.zeros((size, stride), np.float32), np.zeros(size, POINTER)
    return Launch(
        (blocks(size, 256), 1, 1),
        (256, 1, 1),
        [table, base, np.int64(stride), np.int32(size)],
        [Output("table", table, pointers_to_rows(base, address))],
    )
