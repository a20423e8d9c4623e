"""The size is about the side of C. At both sizes each dimension ends in a part of a tile."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Launch, Output, describe
from bench.launches.values import (
    blocks,
    rounding,
    uniform,
    wide,
)

TILE = 64


@describe(tiny=66, full=4090)
def sgemm(size: int, random: Generator, address: Address) -> Launch:
    m, n, k, alpha, beta = size, size + 3, size // 8 + 3, 1.5, -0.75
    a, b, c = (uniform(random, np.float32, *shape) for shape in ((m, k), (k, n), (m, n)))
    tolerance = rounding(np.float32, k + 2, alpha * abs(a) @ abs(b) + abs(beta * c))
    return Launch(
        (blocks(n, TILE), blocks(m, TILE), 1),
        (256, 1, 1),
        [np.int32(m), np.int32(n), np.int32(k), np.float32(alpha), a, b, np.float32(beta), c],
        [Output("c", c, alpha * wide(a) @ wide(b) + beta * wide(c), tolerance)],
    )
