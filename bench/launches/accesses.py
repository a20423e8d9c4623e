"""Ordinary kernels that move data. Unless a builder says otherwise, the size counts threads."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Array, Launch, Output, describe
from bench.launches.values import blocks, one_thread_each, rounding, uniform, wide

PITCH = 1024
COMMON = 128


@describe(tiny=48, full=1 << 22)
def order_pairs(size: int, random: Generator, address: Address) -> Launch:
    gap, depth = 16, 2
    particles = uniform(random, np.float32, size // gap, 2, gap, 8)
    is_swapped = particles[:, 0, :, depth] > particles[:, 1, :, depth]
    expected = np.where(is_swapped[:, None, :, None], particles[:, ::-1], particles)
    arguments = particles, np.int32(size), np.int32(gap)
    return one_thread_each(size, arguments, Output("particles", particles, expected))


@describe(tiny=1, full=1 << 13)
def row_distances(size: int, random: Generator, address: Address) -> Launch:
    """The size is the number of tiles. Whole numbers make the sums exact."""
    rows, length = 16, min(17 + size, 250)
    pitch = rows + 1
    tiles = random.integers(-99, 99, (size, rows, length)).astype(np.float32)
    distances = uniform(random, np.float32, size, rows, rows)
    expected = np.stack([abs(tiles - tiles[:, [row]]).sum(2) for row in range(rows)], 1)
    return Launch(
        (size, 1, 1),
        (rows, rows, 1),
        [tiles, distances, np.int32(length), np.int32(pitch)],
        [Output("distances", distances, expected)],
        shared_bytes=length * pitch * tiles.itemsize,
    )


@describe(tiny=2, full=1 << 14)
def wave_step(size: int, random: Generator, address: Address) -> Launch:
    """The size is the number of rows that change."""
    width, courant = min(20 * size, PITCH), 1 / 64
    now, before = (uniform(random, np.float32, size + 4, PITCH) for _ in range(2))
    u, expected = wide(now), wide(before)

    def cross(reach: int) -> Array:
        shifted = [np.roll(u, shift, axis) for shift in (-reach, reach) for axis in (0, 1)]
        return np.asarray(sum(shifted))

    inside = np.s_[2:-2, 2 : width - 2]
    expected[inside] = (2 * u - before + courant * (16 * cross(1) - cross(2) - 60 * u))[inside]
    return Launch(
        (blocks(width, 128), size, 1),
        (128, 1, 1),
        [now, before, np.int32(width), np.float32(courant)],
        [Output("before", before, expected, rounding(np.float32, 8, 3 + 128 * courant))],
    )


@describe(tiny=100, full=1 << 24)
def bounce(size: int, random: Generator, address: Address) -> Launch:
    """Products with the time step are exact, so fusing them changes nothing."""
    dt = np.float32(0.5)
    height, elasticity = (uniform(random, np.float32, size, low=0) for _ in range(2))
    speed, new_height, new_speed = (uniform(random, np.float32, size) for _ in range(3))
    next_ = height + dt * speed
    hits = next_ < 0
    return one_thread_each(
        size,
        [height, speed, elasticity, new_height, new_speed, np.int32(size), dt],
        Output("new_height", new_height, np.where(hits, 0, next_)),
        Output("new_speed", new_speed, np.where(hits, -elasticity * speed, speed - 10 * dt)),
    )


@describe(tiny=300, full=1 << 25)
def decode(size: int, random: Generator, address: Address) -> Launch:
    """The size is the number of codes. Nine in ten are common."""
    dictionary = random.integers(0, 1 << 30, 8 * COMMON, np.int32)
    codes = (random.geometric(2.3 / COMMON, size) % len(dictionary)).astype(np.int32)
    words = np.full(size, -1, np.int32)
    return Launch(
        (blocks(size, 32 * COMMON), 1, 1),
        (COMMON, 1, 1),
        [dictionary, codes, words, np.int32(size)],
        [Output("words", words, dictionary[codes])],
    )


@describe(tiny=50, full=1 << 24)
def sample_ranges(size: int, random: Generator, address: Address) -> Launch:
    groups, ranges = random.integers(-9999, 9999, (size, 4), np.int32), np.full(size, -1, np.int32)
    output = Output("ranges", ranges, np.ptp(groups, 1))
    return one_thread_each(size, [groups, ranges, np.int32(size)], output)


@describe(tiny=50, full=1 << 20)
def draw_stock(size: int, random: Generator, address: Address) -> Launch:
    """Whole amounts make the results exact in any order."""
    stock = np.full(blocks(size, 256) + 2, 1e4)
    items = random.integers(0, len(stock), size, np.int32)
    amounts = wide(random.integers(1, 50, size))
    output = Output("stock", stock, stock - np.bincount(items, amounts, len(stock)))
    return one_thread_each(size, [stock, items, amounts, np.int32(size)], output)
