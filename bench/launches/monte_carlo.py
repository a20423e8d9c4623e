"""The size is the number of paths."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Array, Launch, Output, describe
from bench.launches.values import (
    blocks,
    layout,
    padded,
    struct,
)

_CURVE = np.dtype((np.float32, 16))
MODEL = layout(
    spot=np.float32,
    strike=np.float32,
    barrier=np.float32,
    rate=np.float32,
    dt=np.float32,
    steps=np.int32,
    knots=np.int32,
    knot_time=_CURVE,
    knot_vol=_CURVE,
)

# What the hardware's approximations are allowed.
_LOG_ERROR = 2.0**-21  # Absolute near 1, and relative elsewhere.
_COS_ERROR = 2.0**-19  # Absolute, with the rounding of the angle.
_STEP_ERROR = 2.0**-20  # Relative: `__expf`, and the other roundings of one step.


@describe(tiny=70, full=1 << 20)
def price_barrier(size: int, random: Generator, address: Address) -> Launch:
    knots, steps = 6, 16
    times = padded(np.linspace(0, 1, knots) ** 2, 16)
    vols = padded(random.uniform(0.15, 0.35, knots), 16)
    model = struct(MODEL, 100, 90, 125, 0.03, 1 / steps, steps, knots, times, vols)
    streams = random.integers(0, 1 << 64, size, np.uint64)
    states, payoffs, tolerance, is_close_call = _simulate(model, streams)

    # Rounding could end these paths a step sooner or later, so they repeat one that is clear.
    chosen = np.where(is_close_call, is_close_call.argmin(), np.arange(size))
    streams, payoff = streams[chosen], np.full(size, -1, np.float32)
    return Launch(
        (blocks(size, 64), 1, 1),
        (64, 1, 1),
        [model, streams, payoff, np.int32(size)],
        [
            Output("payoff", payoff, payoffs[chosen], tolerance[chosen]),
            Output("streams", streams, states[chosen]),
        ],
    )


def _simulate(model: np.void, states: Array) -> tuple[Array, Array, Array, Array]:
    """Each path's last state, its payoff, the payoff's error, and whether it grazed the barrier."""
    spot, strike, barrier, rate, dt = (
        float(model[name]) for name in ("spot", "strike", "barrier", "rate", "dt")
    )
    curve = [model[name][: model["knots"]] for name in ("knot_time", "knot_vol")]
    price, error = np.full(len(states), spot), np.zeros(len(states))  # The error is relative.
    is_alive, is_close_call = np.ones(len(states), bool), np.zeros(len(states), bool)
    for vol in np.interp(np.arange(model["steps"]) * dt, curve[0], curve[1]):
        following = states * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
        states = np.where(is_alive, following, states)
        normal, normal_error = _normal(states)
        price *= np.exp((rate - vol**2 / 2) * dt + vol * dt**0.5 * normal)
        error += vol * dt**0.5 * normal_error + _STEP_ERROR
        is_close_call |= is_alive & (abs(price - barrier) <= price * error)
        is_alive &= price < barrier
    return states, is_alive * np.maximum(price - strike, 0), is_alive * price * error, is_close_call


def _normal(states: Array) -> tuple[Array, Array]:
    """The Box-Muller transform of two 24-bit fields, and its error."""
    log = np.log(((states >> 40) + 1) / 2**24)
    angle = 2 * np.pi * (states >> 16 & 0xFFFFFF) / 2**24
    radius, square_error = np.sqrt(-2 * log), 2 * _LOG_ERROR * (1 - log)
    radius_error = square_error / np.maximum(radius, np.sqrt(square_error))
    return radius * np.cos(angle), radius_error + radius * _COS_ERROR
