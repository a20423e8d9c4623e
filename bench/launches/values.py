"""The parts that descriptions are made of: inputs, C structs, grids and tolerances."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import DTypeLike

from bench.launches.base import Address, Argument, Array, Launch, Output

POINTER = np.uint64


def uniform(
    random: Generator, dtype: DTypeLike, *shape: int, low: float = -1.0, high: float = 1.0
) -> Array:
    """Outputs start with these too, so that a missing store shows."""
    return random.uniform(low, high, shape).astype(dtype, copy=False)


def wide(array: Array) -> Array:
    """A copy in double precision, in which references are computed."""
    return array.astype(np.float64)


def rounding(dtype: type[np.floating[Any]], operations: int, magnitude: Array | float) -> Array:
    """How far a sum of products may be from its reference, in any order, fused or not.

    `operations` is the most roundings that one term passes through, and `magnitude` is the sum of
    the terms' absolute values. A rounding costs at most half of epsilon. The other half is for
    the reference's own.
    """
    return np.asarray(operations * float(np.finfo(dtype).eps) * magnitude)


def layout(**fields: DTypeLike) -> np.dtype[np.void]:
    """A struct's type, padded as in C."""
    return np.dtype(list(fields.items()), align=True)


def struct(type_: np.dtype[np.void], *fields: object) -> np.void:
    value = np.zeros(1, type_)
    value[0] = fields
    first: np.void = value[0]
    return first


def padded(values: Array | tuple[int, ...], length: int) -> Array:
    """The content of an array member that is only partly used."""
    return np.pad(values, (0, length - len(values)))


def pointers_to_rows(array: Array, address: Address) -> Array:
    return POINTER(address(array)) + np.arange(len(array), dtype=POINTER) * array.strides[0]


def blocks(items: int, each: int) -> int:
    return -(-items // each)


def one_thread_each(items: int, arguments: Sequence[Argument], *outputs: Output) -> Launch:
    return Launch((blocks(items, 128), 1, 1), (128, 1, 1), arguments, outputs)
