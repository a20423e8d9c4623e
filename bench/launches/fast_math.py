"""Kernels under fast math. The size counts threads.

The simulator gives an approximate instruction the exact result, so only a GPU tests these
tolerances. They are estimates of the instructions' errors, with a margin.
"""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Launch, Output, describe
from bench.launches.values import one_thread_each, uniform, wide


@describe(tiny=6, full=1 << 22)
def shade(size: int, random: Generator, address: Address) -> Launch:
    """A power is `ex2(y * lg2(x))`. Each step is off by about 2**-22, and y magnifies one."""
    count, shininess = 16, 12.5
    cosines = uniform(random, np.float32, size, low=0.3)
    lights, pixels = uniform(random, np.float32, count, low=0.5), uniform(random, np.float32, size)
    mean = wide(cosines) ** shininess * np.mean(wide(lights) ** shininess)
    expected = mean ** (1 / 2.2)
    arguments = cosines, lights, pixels, np.int32(size), np.int32(count), np.float32(shininess)
    return one_thread_each(size, arguments, Output("pixels", pixels, expected, 1e-4 * expected))


@describe(tiny=6, full=1 << 20)
def gated_cell(size: int, random: Generator, address: Address) -> Launch:
    """`tanh.approx` is off by up to 2**-11, and a feedback of a half at most doubles that."""
    steps, feedback = 24, 0.5
    inputs = uniform(random, np.float32, steps, size, low=-3, high=3)
    states = uniform(random, np.float32, size)
    expected = wide(states)
    for x in wide(inputs):
        expected += (np.tanh(x + feedback * expected) - expected) / (1 + np.exp(-x))
    arguments = inputs, states, np.int32(size), np.int32(steps), np.float32(feedback)
    return one_thread_each(size, arguments, Output("states", states, expected, 2.0**-9))
