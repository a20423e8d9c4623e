"""The size is the length of the range. The arrays go on past both of its ends."""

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
    wide,
)

RANGE = layout(begin=np.int32, end=np.int32)
SPAN = layout(data=POINTER, size=np.int32)
TRIAD = layout(a=SPAN, b=SPAN, c=SPAN, scale=np.float64)
FIR = layout(out=SPAN, in_=SPAN, taps=np.int32, coeff=np.dtype((np.float32, 32)))
IDEAL_GAS = layout(pressure=SPAN, sound=SPAN, density=SPAN, energy=SPAN, gamma=np.float64)

_MARGIN = 32


def _spans(address: Address, *arrays: Array) -> list[tuple[int, int]]:
    return [(address(array), len(array)) for array in arrays]


def _output(name: str, array: Array, everywhere: Array, tolerance: Array) -> Output:
    """What the body gives for each index, of which only the range is to be stored."""
    in_range = np.pad(np.ones(len(array) - 2 * _MARGIN, bool), _MARGIN)
    return Output(name, array, np.where(in_range, everywhere, array), in_range * tolerance)


def _forall(size: int, body: np.void, *outputs: Output) -> Launch:
    grid = (min(blocks(size, 2 * 128), 4096), 1, 1)
    return Launch(grid, (128, 1, 1), [struct(RANGE, _MARGIN, _MARGIN + size), body], outputs)


@describe(tiny=300, full=1 << 24)
def triad(size: int, random: Generator, address: Address) -> Launch:
    scale = 0.3
    a, b, c = (uniform(random, np.float64, size + 2 * _MARGIN) for _ in range(3))
    return _forall(
        size,
        struct(TRIAD, *_spans(address, a, b, c), scale),
        _output("a", a, b + scale * c, rounding(np.float64, 2, abs(b) + abs(scale * c))),
    )


@describe(tiny=300, full=1 << 24)
def fir(size: int, random: Generator, address: Address) -> Launch:
    taps = 27
    out = uniform(random, np.float32, size + 2 * _MARGIN)
    in_, coeff = uniform(random, np.float32, len(out) + taps - 1), uniform(random, np.float32, 32)
    signal, used = wide(in_), wide(coeff[:taps])
    tolerance = rounding(np.float32, taps, np.correlate(abs(signal), abs(used)))
    return _forall(
        size,
        struct(FIR, *_spans(address, out, in_), taps, coeff),
        _output("out", out, np.correlate(signal, used), tolerance),
    )


@describe(tiny=300, full=1 << 23)
def equation_of_state(size: int, random: Generator, address: Address) -> Launch:
    gamma = 1.4
    arrays = [uniform(random, np.float64, size + 2 * _MARGIN, low=0.5, high=2) for _ in range(4)]
    pressure, sound, density, energy = arrays
    p, c = (gamma - 1) * density * energy, gamma * (gamma - 1) * energy
    return _forall(
        size,
        struct(IDEAL_GAS, *_spans(address, *arrays), gamma),
        _output("pressure", pressure, p, rounding(np.float64, 3, p)),
        _output("sound", sound, c, rounding(np.float64, 5, c)),
    )
