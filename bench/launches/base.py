"""What a launch description is, and the comparison of a result with its reference."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Array = NDArray[Any]

Address = Callable[[Array], int]
"""Where kernels see a contiguous array. The device takes its content when it launches."""

Argument = np.generic | Array
"""A number of the parameter's exact type, a struct as `np.void`, or an array for a pointer."""


@dataclass(frozen=True)
class Output:
    """An array that the kernel writes, and all that it must then hold, changed or not."""

    name: str
    array: Array
    expected: Array
    tolerance: Array | float = 0.0  # Absolute: one for all elements, or one for each.

    def mismatch(self, actual: Array) -> str | None:
        """What is wrong with a result. A NaN is always wrong."""
        is_right = actual == self.expected
        if actual.dtype.kind == "f":
            with np.errstate(invalid="ignore"):
                is_right |= abs(actual - self.expected) <= self.tolerance
        if is_right.all():
            return None
        wrong = np.argwhere(~is_right)
        first = tuple(wrong[0].tolist())
        return (
            f"{len(wrong)} of {actual.size} elements are wrong; "
            f"{self.name}{list(first)} is {actual[first]}, not {self.expected[first]}"
        )


@dataclass(frozen=True)
class Launch:
    grid: tuple[int, int, int]
    block: tuple[int, int, int]
    arguments: Sequence[Argument]
    outputs: Sequence[Output]
    shared_bytes: int = 0  # Dynamic.
    variables: Mapping[str, Array] = field(default_factory=dict)  # `__constant__`, `__device__`.

    def mismatches(self, read: Callable[[Array], Array]) -> list[str]:
        """`read` gives what the device holds for an array."""
        return [wrong for output in self.outputs if (wrong := output.mismatch(read(output.array)))]


Builder = Callable[[int, Generator, Address], Launch]


@dataclass(frozen=True)
class Description:
    """A builder is named after its kernel, and its module after the kernel's program."""

    builder: Builder
    tiny: int  # A size for the simulator.
    full: int  # One for a GPU.

    @property
    def kernel(self) -> str:
        return self.builder.__name__

    @property
    def program(self) -> str:
        return self.builder.__module__.rpartition(".")[2]

    def build(self, size: int, seed: int, address: Address) -> Launch:
        return self.builder(size, np.random.default_rng(seed), address)


def describe(tiny: int, full: int) -> Callable[[Builder], Description]:
    return lambda builder: Description(builder, tiny, full)
