"""The Numba corpus. The size is the length of the main array's first axis."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np
from numpy.lib.array_utils import byte_bounds
from numpy.random import Generator

from bench.launches.base import Address, Argument, Array, Builder, Description, Launch, Output
from bench.launches.values import POINTER, blocks, one_thread_each, rounding, uniform, wide

_TILE = 16
_MOST_BLOCKS = 1024  # Of a kernel that strides over the grid.

DESCRIPTIONS: dict[str, Description] = {}


class _OwnModule(Description):
    """Numba compiles each kernel alone."""

    @property
    def program(self) -> str:
        return f"numba-{self.kernel}"


def _describe(tiny: int, full: int) -> Callable[[Builder], Description]:
    return lambda builder: DESCRIPTIONS.setdefault(
        builder.__name__, _OwnModule(builder, tiny, full)
    )


def _lowered(address: Address, *arguments: Argument) -> list[Argument]:
    return [field for argument in arguments for field in _fields(argument, address)]


def _fields(argument: Argument, address: Address) -> Iterator[Argument]:
    """Numba passes an array as two null pointers, size, item size, data, shape and strides."""
    if not isinstance(argument, np.ndarray):
        yield argument
        return
    owner = argument if argument.base is None else argument.base
    offset = argument.ctypes.data - byte_bounds(owner)[0]
    yield from (POINTER(0), POINTER(0), np.int64(argument.size), np.int64(argument.itemsize))
    yield POINTER(address(owner) + offset)
    yield from map(np.int64, (*argument.shape, *argument.strides))


def _over_the_grid(items: int, arguments: list[Argument], output: Output) -> Launch:
    """Each thread has several items."""
    return Launch((min(blocks(items, 512), _MOST_BLOCKS), 1, 1), (128, 1, 1), arguments, [output])


@_describe(tiny=9, full=1 << 25)
def saxpy(size: int, random: Generator, address: Address) -> Launch:
    a, x, y = np.float32(1.5), uniform(random, np.float32, size), uniform(random, np.float32, size)
    output = Output("y", y, a * wide(x) + y, rounding(np.float32, 2, 2.5))
    return one_thread_each(size, _lowered(address, a, x, y), output)


@_describe(tiny=5, full=4096)
def jacobi(size: int, random: Generator, address: Address) -> Launch:
    old, new = (uniform(random, np.float64, size, size + 2) for _ in range(2))
    expected = new.copy()
    expected[1:-1, 1:-1] = (old[:-2, 1:-1] + old[2:, 1:-1] + old[1:-1, :-2] + old[1:-1, 2:]) / 4
    grid = blocks(size + 2, 32), blocks(size, 4), 1
    output = Output("new", new, expected, rounding(np.float64, 4, 1))
    return Launch(grid, (32, 4, 1), _lowered(address, old, new), [output])


@_describe(tiny=4, full=250)
def diffuse_3d(size: int, random: Generator, address: Address) -> Launch:
    rate, inside = np.float64(0.1), np.s_[1:-1, 1:-1, 1:-1]
    u, out = (uniform(random, np.float64, size, size + 1, size + 2) for _ in range(2))
    around = sum(np.roll(u, shift, axis) for shift in (-1, 1) for axis in range(3))
    expected = out.copy()
    expected[inside] = (u + rate * (around - 6 * u))[inside]
    grid = blocks(size + 2, 16), blocks(size + 1, 2), blocks(size, 2)
    output = Output("out", out, expected, rounding(np.float64, 8, 1 + 12 * float(rate)))
    return Launch(grid, (16, 2, 2), _lowered(address, u, out, rate), [output])


def _product(size: int, random: Generator, address: Address) -> Launch:
    columns, depth = size + 1, size + 16
    a, b = uniform(random, np.float32, size, depth), uniform(random, np.float32, depth, columns)
    c = uniform(random, np.float32, size, columns)
    output = Output("c", c, wide(a) @ wide(b), rounding(np.float32, depth, abs(a) @ abs(b)))
    grid = blocks(columns, _TILE), blocks(size, _TILE), 1
    return Launch(grid, (_TILE, _TILE, 1), _lowered(address, a, b, c), [output])


@_describe(tiny=3, full=1000)
def matmul(size: int, random: Generator, address: Address) -> Launch:
    return _product(size, random, address)


@_describe(tiny=3, full=1000)
def tiled_matmul(size: int, random: Generator, address: Address) -> Launch:
    return _product(size, random, address)


@_describe(tiny=700, full=1 << 25)
def dot(size: int, random: Generator, address: Address) -> Launch:
    x, y = (uniform(random, np.float32, size, low=0) for _ in range(2))
    result = uniform(random, np.float32, 1, low=0)
    expected = result + wide(x) @ wide(y)
    count = min(blocks(size, 512), _MOST_BLOCKS)
    operations = blocks(size, count * 128) + 8 + count  # A thread's, the tree's, the atomics.
    output = Output("result", result, expected, rounding(np.float32, operations, expected))
    return _over_the_grid(size, _lowered(address, x, y, result), output)


@_describe(tiny=300, full=1 << 24)
def histogram(size: int, random: Generator, address: Address) -> Launch:
    low, high = np.float64(-0.75), np.float64(0.5)  # Some samples lie beyond each.
    samples, counts = uniform(random, np.float64, size), random.integers(9, size=40, dtype=np.int32)
    slots = np.floor((samples - low) * (counts.size / (high - low))).astype(np.int64)
    added = np.bincount(slots[(slots >= 0) & (slots < counts.size)], minlength=counts.size)
    arguments = _lowered(address, samples, low, high, counts)
    return _over_the_grid(size, arguments, Output("counts", counts, counts + added))


@_describe(tiny=7, full=1 << 18)
def monte_carlo_pi(size: int, random: Generator, address: Address) -> Launch:
    darts = min(size, 200)
    states, hits = random.integers(1 << 63, size=size, dtype=np.uint64), np.full(size, -1)
    while True:
        last, inside, is_doubtful = _throw(states, darts)
        if not is_doubtful.any():
            break
        states[is_doubtful] += np.uint64(1)
    outputs = Output("states", states, last), Output("hits", hits, inside)
    return one_thread_each(size, _lowered(address, states, np.int64(darts), hits), *outputs)


def _throw(states: Array, darts: int) -> tuple[Array, Array, Array]:
    """The last states, the hits, and who has a dart so near the rim that rounding decides."""
    hits, is_doubtful = np.zeros(states.size, np.int64), np.zeros(states.size, bool)
    for _ in range(darts):
        squared = np.zeros(states.size)
        for _ in "xy":
            states = states * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
            squared += ((states >> np.uint64(40)) * 2.0**-24) ** 2
        hits += squared <= 1
        is_doubtful |= abs(squared - 1) < 1e-6
    return states, hits, is_doubtful


@_describe(tiny=6, full=8192)
def nbody(size: int, random: Generator, address: Address) -> Launch:
    position, acceleration = (uniform(random, np.float32, size, 3) for _ in range(2))
    mass, softening = uniform(random, np.float32, size, low=0.1), np.float32(0.05)
    expected, magnitude = np.zeros((size, 3)), np.zeros((size, 3))
    for other, weight in zip(wide(position), wide(mass), strict=True):
        apart = other - position
        pull = weight * apart / ((apart**2).sum(axis=1, keepdims=True) + softening) ** 1.5
        expected += pull
        magnitude += abs(pull)
    tolerance = rounding(np.float32, size + 16, magnitude)
    arguments = _lowered(address, position, mass, softening, acceleration)
    return one_thread_each(
        size, arguments, Output("acceleration", acceleration, expected, tolerance)
    )


@_describe(tiny=6, full=1 << 20)
def majority_vote(size: int, random: Generator, address: Address) -> Launch:
    classes = 10
    votes = random.integers(-classes, classes, (size, 21), np.int32)  # Half count from the end.
    tally = np.stack([(votes % classes == c).sum(axis=1) for c in range(classes)])
    winners = np.full(size, -1, np.int32)
    output = Output("winners", winners, tally.argmax(axis=0))
    return one_thread_each(size, _lowered(address, votes, winners), output)


@_describe(tiny=7, full=500)
def column_norms(size: int, random: Generator, address: Address) -> Launch:
    columns = size * size // 8
    view = uniform(random, np.float64, size, 2 * columns)[::-1, ::-2]  # Both strides are negative.
    norms, expected = uniform(random, np.float64, columns), np.linalg.norm(view, axis=0)
    output = Output("norms", norms, expected, rounding(np.float64, size + 2, expected))
    return one_thread_each(columns, _lowered(address, view, norms), output)


@_describe(tiny=9, full=1 << 20)
def spmv(size: int, random: Generator, address: Address) -> Launch:
    longest = 12
    lengths = random.integers(longest + 1, size=size)
    starts = np.cumsum([0, *lengths], dtype=np.int32)
    columns = random.integers(-size, size, starts[-1], np.int32)  # Half count from the end.
    values = uniform(random, np.float64, columns.size)
    x, y = (uniform(random, np.float64, size) for _ in range(2))
    expected = np.bincount(np.repeat(np.arange(size), lengths), values * x[columns], size)
    output = Output("y", y, expected, rounding(np.float64, longest + 1, longest))
    return one_thread_each(size, _lowered(address, starts, columns, values, x, y), output)


@_describe(tiny=4, full=4096)
def scale_rows(size: int, random: Generator, address: Address) -> Launch:
    matrix = uniform(random, np.float32, size, size + 3)
    factors, offsets = (uniform(random, np.float32, length) for length in matrix.shape)
    expected = wide(matrix) * factors[:, None] + offsets
    output = Output("matrix", matrix, expected, rounding(np.float32, 2, 2))
    return one_thread_each(matrix.size, _lowered(address, matrix, factors, offsets), output)


@_describe(tiny=5, full=1 << 17)
def kernel_density(size: int, random: Generator, address: Address) -> Launch:
    samples, width = uniform(random, np.float32, min(size + 6, 512)), np.float32(0.5)
    points, density = (uniform(random, np.float32, size) for _ in range(2))
    total = sum(np.exp(-0.5 * ((wide(points) - sample) / width) ** 2) for sample in samples)
    expected = np.asarray(total / (samples.size * float(width) * np.sqrt(2 * np.pi)))
    # An exponent of up to 8 magnifies the error of the approximate division before it.
    tolerance = rounding(np.float32, samples.size + 100, expected)
    arguments = _lowered(address, samples, points, width, density)
    return one_thread_each(size, arguments, Output("density", density, expected, tolerance))


@_describe(tiny=9, full=1 << 24)
def ring_difference(size: int, random: Generator, address: Address) -> Launch:
    u, out = (uniform(random, np.float32, size) for _ in range(2))
    partners = random.integers(-size, size, size)
    partners[:2] = -size, -1
    expected = (wide(u) - np.roll(u, 1) + u[partners])[::-1]
    output = Output("out", out, expected, rounding(np.float32, 2, 3))
    return one_thread_each(size, _lowered(address, u, partners, out), output)
