"""The Numba kernels: their types, their options, and how to count their source iterations."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parents[1] / "corpus" / "numba"
PROCESSOR = "sm_90"


@dataclass(frozen=True)
class Kernel:
    name: str  # In bench/corpus/numba/kernels.py.
    signature: str  # As Numba infers it at a launch: `[::1]` is contiguous, `[:]` is strided.
    markers: Mapping[str, int]  # What one source iteration executes. See `bench.hot_path`.
    has_loop: bool = True  # Without one, an iteration is all that a thread does.
    is_fast_math: bool = False

    @property
    def path(self) -> Path:
        return FOLDER / "ir" / f"{self.name}.ll"

    @property
    def ir(self) -> str:
        """What numba-cuda hands to libNVVM."""
        return self.path.read_text()

    @property
    def fields_path(self) -> Path:
        return self.path.with_suffix(".json")

    @property
    def fields(self) -> dict[str, Any]:
        """The `fp`, `assume` and `options` that `warpopt.numba` sends with the IR."""
        return dict(json.loads(self.fields_path.read_text()))

    @property
    def symbol(self) -> str:
        return str(re.findall(r'^define void @"(\w+)"', self.ir, re.MULTILINE)[0])

    def with_plain_name(self, code: str) -> str:
        """IR or assembly, with the kernel's name in place of its mangled symbol."""
        return code.replace(self.symbol, self.name)


_ALL = (
    Kernel("saxpy", "f4, f4[::1], f4[::1]", {"load": 2, "store": 1}, has_loop=False),
    Kernel("jacobi", "f8[:, ::1], f8[:, ::1]", {"store": 1}, has_loop=False),
    Kernel("diffuse_3d", "f8[:, :, ::1], f8[:, :, ::1], f8", {"store": 1}, has_loop=False),
    Kernel("matmul", "f4[:, ::1], f4[:, ::1], f4[:, ::1]", {"multiply": 1}),
    Kernel(
        "tiled_matmul",
        "f4[:, ::1], f4[:, ::1], f4[:, ::1]",
        {"barrier": 2, "load": 2, "multiply": 16},
    ),
    Kernel("dot", "f4[::1], f4[::1], f4[::1]", {"multiply": 1}),
    Kernel("histogram", "f8[::1], f8, f8, i4[::1]", {"atomic": 1}),
    Kernel("monte_carlo_pi", "u8[::1], i8, i8[::1]", {"compare": 1}),
    Kernel("nbody", "f4[:, ::1], f4[::1], f4, f4[:, ::1]", {"root": 1}),
    Kernel("majority_vote", "i4[:, ::1], i4[::1]", {"load": 1}),
    Kernel("column_norms", "f8[:, :], f8[::1]", {"multiply": 1}),
    Kernel("spmv", "i4[::1], i4[::1], f8[::1], f8[::1], f8[::1]", {"multiply": 1}),
    # The reciprocal is the division's, which Numba skips for a divisor of 0.
    Kernel(
        "scale_rows", "f4[:, ::1], f4[::1], f4[::1]", {"reciprocal": 1, "store": 1}, has_loop=False
    ),
    Kernel("kernel_density", "f4[::1], f4[::1], f4, f4[::1]", {"power": 1}, is_fast_math=True),
    Kernel("ring_difference", "f4[::1], i8[::1], f4[::1]", {"store": 1}, has_loop=False),
)
KERNELS = {kernel.name: kernel for kernel in _ALL}
