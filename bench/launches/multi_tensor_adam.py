"""The size is about the length of a tensor. The tensors of each kind lie end to end in an array."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Array, Launch, Output, describe
from bench.launches.values import (
    POINTER,
    blocks,
    layout,
    padded,
    rounding,
    struct,
    uniform,
    wide,
)

MAX_TENSORS, MAX_BLOCKS, CHUNK = 36, 320, 65536
HYPER = layout(
    **dict.fromkeys(
        ("rate", "beta1", "beta2", "epsilon", "decay", "correction1", "correction2"), np.float32
    )
)


class _Tensors:
    """The first chunk is left to an earlier launch, so even a tiny one has a later chunk."""

    def __init__(self, size: int) -> None:
        self._sizes = size + 7 * np.arange(min(MAX_TENSORS, 2 + size // 128))
        self._sizes[0] += CHUNK
        counts = [blocks(length, CHUNK) for length in self._sizes.tolist()]
        self._chunks = np.array([(t, c) for t, n in enumerate(counts) for c in range(n)][1:])
        self.length = int(self._sizes.sum())
        self.grid = (len(self._chunks), 1, 1)

    def argument(self, kinds: list[Array], address: Address) -> np.void:
        tensor_list = layout(
            address=np.dtype((POINTER, (len(kinds), MAX_TENSORS))),
            size=np.dtype((np.int32, MAX_TENSORS)),
            block_tensor=np.dtype((np.uint8, MAX_BLOCKS)),
            block_chunk=np.dtype((np.int32, MAX_BLOCKS)),
        )
        starts = (self._sizes.cumsum() - self._sizes).astype(POINTER)
        return struct(
            tensor_list,
            [padded(address(kind) + starts * kind.itemsize, MAX_TENSORS) for kind in kinds],
            padded(self._sizes, MAX_TENSORS),
            *(padded(column, MAX_BLOCKS) for column in self._chunks.T),
        )


def _output(name: str, array: Array, expected: Array, tolerance: Array) -> Output:
    expected[:CHUNK], tolerance[:CHUNK] = array[:CHUNK], 0
    return Output(name, array, expected, tolerance)


@describe(tiny=150, full=500_000)
def adam(size: int, random: Generator, address: Address) -> Launch:
    tensors = _Tensors(size)
    g, p, m = (uniform(random, np.float32, tensors.length) for _ in range(3))
    v = uniform(random, np.float32, tensors.length, low=0.1)
    hyper = struct(HYPER, 0.1, 0.9, 0.99, 1e-3, 0.05, 1.25, 1.5)
    rate, beta1, beta2, epsilon, decay, correction1, correction2 = hyper.item()
    new_m = beta1 * wide(m) + (1 - beta1) * wide(g)
    new_v = beta2 * wide(v) + (1 - beta2) * wide(g) ** 2
    gain = correction1 / (np.sqrt(new_v * correction2) + epsilon)
    new_p = p - rate * (new_m * gain + decay * wide(p))
    m_terms = beta1 * abs(m) + (1 - beta1) * abs(g)
    p_terms = abs(p) + rate * (m_terms * gain + decay * abs(p))
    return Launch(
        tensors.grid,
        (128, 1, 1),
        [tensors.argument([g, p, m, v], address), hyper],
        [
            _output("p", p, new_p, rounding(np.float32, 15, p_terms)),
            _output("m", m, new_m, rounding(np.float32, 3, m_terms)),
            _output("v", v, new_v, rounding(np.float32, 4, new_v)),
        ],
    )


@describe(tiny=150, full=500_000)
def unscale(size: int, random: Generator, address: Address) -> Launch:
    """One multiplication has one right result."""
    tensors, factor = _Tensors(size), np.float32(0.3)
    g, out = (uniform(random, np.float32, tensors.length) for _ in range(2))
    g[random.integers(CHUNK, tensors.length)] = -np.inf
    overflow = np.zeros(1, np.int32)
    return Launch(
        tensors.grid,
        (128, 1, 1),
        [tensors.argument([g, out], address), factor, overflow],
        [
            Output("out", out, np.concatenate([out[:CHUNK], g[CHUNK:] * factor])),
            Output("overflow", overflow, np.array([not np.isfinite(g[CHUNK:]).all()], np.int32)),
        ],
    )
