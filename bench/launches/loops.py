"""Ordinary kernels with a hot loop. Unless a builder says otherwise, the size counts threads."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Array, Launch, Output, describe
from bench.launches.values import one_thread_each, rounding, uniform, wide

OUTCOMES = 8
WORDS, ROUNDS = 8, 20
INPUTS, HIDDEN = 8, 48
STARS = 64


@describe(tiny=10, full=1 << 20)
def count_successes(size: int, random: Generator, address: Address) -> Launch:
    trials = 21
    chances = uniform(random, np.float32, trials, size, low=0, high=0.4)
    odds, known = uniform(random, np.float32, OUTCOMES, size), np.zeros((OUTCOMES, size))
    known[0] = 1
    for p in wide(chances):
        known = known * (1 - p) + np.pad(known[:-1], ((1, 0), (0, 0))) * p
    output = Output("odds", odds, known, rounding(np.float32, 3 * trials, known))
    return one_thread_each(size, [chances, odds, np.int32(size), np.int32(trials)], output)


def _permute(state: Array) -> None:
    for step in range(ROUNDS * WORDS):
        total = state[step % WORDS] + state[(step + 1) % WORDS] + np.uint32(step)
        mixed = (total ^ total >> 13) * np.uint32(0x9E3779B1)
        state[step % WORDS] = mixed ^ state[(step + 5) % WORDS]


@describe(tiny=2, full=1 << 20)
def sponge_hash(size: int, random: Generator, address: Address) -> Launch:
    length = 4
    messages = random.integers(0, 1 << 32, (length, size), np.uint32)
    digests, state = np.zeros(size, np.uint32), np.zeros((WORDS, size), np.uint32)
    for words in messages:
        state[0] ^= words
        _permute(state)
    state[-1] ^= length
    _permute(state)
    arguments = messages, digests, np.int32(size), np.int32(length)
    return one_thread_each(size, arguments, Output("digests", digests, state[0]))


@describe(tiny=4, full=1 << 21)
def tiny_network(size: int, random: Generator, address: Address) -> Launch:
    points, scores = uniform(random, np.float32, INPUTS, size), uniform(random, np.float32, size)
    weights = uniform(random, np.float32, HIDDEN * INPUTS + HIDDEN)
    first, second = wide(weights[:-HIDDEN]).reshape(HIDDEN, INPUTS), wide(weights[-HIDDEN:])
    tolerance = rounding(np.float32, INPUTS + HIDDEN, abs(second) @ abs(first) @ abs(points))
    output = Output("scores", scores, second @ np.maximum(first @ points, 0), tolerance)
    return one_thread_each(size, [points, weights, scores, np.int32(size)], output)


@describe(tiny=20, full=1 << 22)
def follow_links(size: int, random: Generator, address: Address) -> Launch:
    """Every link is valid. Each leads a short way ahead, so the cache serves most hops."""
    hops = 32
    expected = links = ((np.arange(size) + random.integers(1, 4, size)) % size).astype(np.int32)
    for _ in range(hops - 1):
        expected = links[expected]
    ends, fault = np.full(size, -1, np.int32), np.zeros(2, np.int32)
    arguments = links, ends, fault, np.int32(size), np.int32(hops)
    return one_thread_each(size, arguments, Output("ends", ends, expected))


@describe(tiny=5, full=1 << 13)
def weigh_columns(size: int, random: Generator, address: Address) -> Launch:
    """Too few threads to fill a GPU. Small whole numbers make the sums exact in any order."""
    rows = size // 2 + 69
    matrix = random.integers(-9, 10, (rows, size), np.int8).astype(np.float32)
    weights = random.integers(-9, 10, rows).astype(np.float32)
    sums = uniform(random, np.float32, size)
    arguments = matrix, weights, sums, np.int32(rows), np.int32(size)
    return one_thread_each(size, arguments, Output("sums", sums, weights @ matrix))


@describe(tiny=20, full=1 << 23)
def digit_sums(size: int, random: Generator, address: Address) -> Launch:
    base, digits = 3, 21
    numbers, sums = random.integers(0, 1 << 32, size, np.uint32), np.zeros(size, np.uint32)
    expected = np.zeros_like(sums)
    for place in range(digits):
        expected += numbers // base**place % base
    arguments = numbers, sums, np.int32(size), np.uint32(base)
    return one_thread_each(size, arguments, Output("sums", sums, expected))


@describe(tiny=10, full=1 << 21)
def modular_powers(size: int, random: Generator, address: Address) -> Launch:
    """Inverses modulo the largest prime of 32 bits, so that products fill 64."""
    modulus = (1 << 32) - 5
    exponent = modulus - 2
    bases, powers = random.integers(1, modulus, size, np.uint32), np.zeros(size, np.uint32)
    expected = np.ones(size, np.uint64)
    for bit in f"{exponent:b}":
        expected = expected * expected % modulus * (bases if bit == "1" else 1) % modulus
    arguments = bases, powers, np.int32(size), np.uint32(exponent), np.uint64(modulus)
    return one_thread_each(size, arguments, Output("powers", powers, expected))


@describe(tiny=1, full=1 << 15)
def rank_stars(size: int, random: Generator, address: Address) -> Launch:
    """The size is the number of clusters."""
    brightness, mass = random.integers(1, 1000, (2, size, STARS), np.int32)
    ranks = np.full((size, STARS, 2), -1, np.int32)
    is_brighter = brightness[:, None, :] > brightness[:, :, None]
    expected = np.stack([is_brighter.sum(2), np.einsum("cso,co->cs", is_brighter, mass)], 2)
    return Launch(
        (size, 1, 1),
        (STARS, 1, 1),
        [brightness, mass, ranks, np.int32(STARS)],
        [Output("ranks", ranks, expected)],
    )
