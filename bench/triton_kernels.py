"""Three ordinary Triton kernels, and a way to compile them with no GPU."""

from __future__ import annotations

from typing import Any, NamedTuple

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource
from triton.language.extra import libdevice


@triton.jit
def gated_gelu(out, x, gate, scale, count, block: tl.constexpr):
    at = tl.program_id(0) * block + tl.arange(0, block)
    inside = at < count
    value = tl.load(x + at, mask=inside) * scale + 0.5
    inner = 0.7978846 * (value + 0.044715 * value * value * value)
    gelu = 0.5 * value * (1 + libdevice.tanh(inner))
    tl.store(out + at, gelu * tl.load(gate + at, mask=inside), mask=inside)


@triton.jit
def rms_norm(out, x, weights, width, epsilon, block: tl.constexpr):
    row = tl.program_id(0) * width
    squares = tl.zeros((block,), tl.float32)
    for start in range(0, width, block):
        at = start + tl.arange(0, block)
        value = tl.load(x + row + at, mask=at < width, other=0.0)
        squares += value * value
    factor = tl.rsqrt(tl.sum(squares) / width + epsilon)
    for start in range(0, width, block):
        at = start + tl.arange(0, block)
        value = tl.load(x + row + at, mask=at < width) * factor
        tl.store(out + row + at, value * tl.load(weights + at, mask=at < width), mask=at < width)


@triton.jit
def scaled_matmul(out, a, b, alpha, width, depth, block: tl.constexpr):
    rows = tl.program_id(0) * block + tl.arange(0, block)[:, None]
    columns = tl.program_id(1) * block + tl.arange(0, block)[None, :]
    steps = tl.arange(0, 32)
    total = tl.zeros((block, block), tl.float32)
    for start in range(0, depth, 32):
        left = tl.load(a + rows * depth + start + steps[None, :])
        right = tl.load(b + (start + steps[:, None]) * width + columns)
        total = tl.dot(left, right, total)
    at = out + rows * width + columns
    tl.store(at, alpha * total + tl.load(at))


class Kernel(NamedTuple):
    function: Any
    types: str  # Of the parameters before `block`.
    block: int

    def compile(self, target: tuple[str, int | str, int] = ("cuda", 90, 32), **options: Any) -> Any:
        """As a launch would, whose pointers and integers are multiples of 16."""
        types = self.types.split()
        signature = dict(zip(self.function.arg_names, [*types, "constexpr"], strict=True))
        aligned = {(i,): [["tt.divisibility", 16]] for i, t in enumerate(types) if t != "fp32"}
        source = ASTSource(self.function, signature, {"block": self.block}, aligned)
        return triton.compile(source, GPUTarget(*target), options)


KERNELS = {
    "gated_gelu": Kernel(gated_gelu, "*fp32 *fp32 *fp32 fp32 i32", 512),
    "rms_norm": Kernel(rms_norm, "*fp32 *fp32 *fp32 i32 fp32", 512),
    "scaled_matmul": Kernel(scaled_matmul, "*fp32 *fp16 *fp16 fp32 i32 i32", 64),
}
