"""Runs the code that divides by a reciprocal on whole arrays of operands.

The simulator takes the hardware's reciprocal to be exact. Here it is also a unit too high or low.
"""

import operator
from itertools import product
from random import Random

import numpy as np
import pytest

from tests.simulator.harness import AMD, NVIDIA, target
from warpopt.ir import Builder, Call, Compare, Integer, Literal, float_value, parse_module
from warpopt.passes.arithmetic import reciprocals
from warpopt.passes.arithmetic.reciprocals import SMALL, Bounds, Division, Divisor

_PLAIN = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "xor": operator.xor}
_PLAIN |= {"lshr": operator.rshift, "fadd": operator.add, "fmul": operator.mul}


def _signed(values, bits):
    return (values ^ 1 << bits - 1) - (1 << bits - 1)


def _to_float(values):
    """Rounds once: the bits that a double would drop are folded into one that it keeps."""
    if values.dtype != object:
        return values.astype(np.float32)
    size = abs(values)
    size = np.where((size >> 53 != 0) & (size & 4095 != 0), size & -4096 | 2048, size)
    return np.where(values < 0, -size, size).astype(np.float32)


def _intrinsic(call, x, y, error):
    name = call.intrinsic
    if ".rcp." in name:
        return ((1 / x).view(np.int32) + error).view(np.float32)
    if "mulhi" in name:
        return x * y >> call.type.bits
    return {"umin": np.minimum, "copysign": np.copysign}[name.split(".")[1]](x, y)


def _compute(instruction, operands, error, dtype):
    (x, y, *_), bits = (*operands, None), instruction.operands[0].type.bits
    if isinstance(instruction, Call):
        return _intrinsic(instruction, x, y, error)
    if isinstance(instruction, Compare):
        x = _signed(x, bits) if instruction.predicate == "slt" else x
        return getattr(operator, instruction.predicate[1:])(x, y)
    match instruction.opcode:
        case "select":
            return np.where(*operands)
        case "zext" | "trunc":
            return x
        case "sext":
            return _signed(x, bits)
        case "sitofp" | "uitofp":
            return _to_float(_signed(x, bits) if instruction.opcode == "sitofp" else x)
        case "fptosi" | "fptoui":
            x = np.nan_to_num(x, posinf=0)  # Of a divisor that was cut to zero, and is not used.
            return np.frompyfunc(int, 1, 1)(x) if dtype is np.object_ else x.astype(dtype)
    return _PLAIN[instruction.opcode](x, y)


def _run(bits, division, arch, dividends, divisors, error, method):
    text = f"define i{bits} @f(i{bits} %n, i{bits} %d) {{\nentry:\n  ret i{bits} %n\n}}\n"
    function = parse_module(text).function("f")
    (n, d), builder = function.arguments, Builder.at_entry(function)
    result = method(Divisor(builder, d, target(arch)), builder, n, division)
    values = {n: dividends % (1 << bits), d: divisors % (1 << bits)}

    def read(operand):
        if isinstance(operand, Integer):
            return operand.unsigned
        return np.float32(float_value(operand)) if isinstance(operand, Literal) else values[operand]

    for instruction in function.instructions()[:-1]:
        operands = instruction.arguments if isinstance(instruction, Call) else instruction.operands
        value = _compute(instruction, list(map(read, operands)), error, dividends.dtype.type)
        is_number = instruction.type.text not in ("float", "i1")
        values[instruction] = value % (1 << instruction.type.bits) if is_number else value
    return values[result]


def _check(bits, dividends, divisors, arch=NVIDIA, method=Divisor.divide):
    """The code is built for the bounds of these very operands."""
    bounds = [Bounds(min(each) < 0, max(map(abs, each))) for each in (dividends, divisors)]
    dtype = np.int64 if bits == 8 else object
    n, d = np.array([pair for pair in product(dividends, divisors) if pair[1]], dtype).T
    quotients = abs(n) // abs(d) * np.where((n < 0) == (d < 0), 1, -1)
    for wants_remainder, error in product([False, True], [-1, 0, 1]):
        with np.errstate(all="ignore"):
            found = _run(bits, Division(wants_remainder, *bounds), arch, n, d, error, method)
        wrong = found != (n - quotients * d if wants_remainder else quotients) % (1 << bits)
        assert not wrong.any(), (n[wrong][0], d[wrong][0], wants_remainder, error)


def _edges(low, high):
    random = Random(high)
    powers = [1 << n for n in (1, 2, 12, 20, 24, 31, 32, 33, 53, 63)]
    centres = [0, high, high // 2, high // 3, int(high**0.5), *powers]
    near = {centre + offset for centre in centres for offset in (-1, 0, 1)}
    near |= {random.getrandbits(random.randint(1, high.bit_length())) for _ in range(8)}
    return sorted(n for n in near | {-n for n in near} if low <= n <= high)


@pytest.mark.parametrize("small", [SMALL, 0], ids=["in floats", "in integers"])
@pytest.mark.parametrize("operands", [range(256), range(-128, 128)], ids=["unsigned", "signed"])
def test_every_pair_of_8_bits(monkeypatch, small, operands):
    monkeypatch.setattr(reciprocals, "SMALL", small)
    _check(8, operands, operands)


@pytest.mark.parametrize(
    ("bits", "dividend_bits", "divisor_bits"),
    [(32, 32, 32), (32, 20, 32), (64, 64, 64), (64, 20, 64), (64, 32, 64), (64, 32, 32)],
)
@pytest.mark.parametrize("is_signed", [False, True])
def test_edge_values(bits, dividend_bits, divisor_bits, is_signed):
    def edges(width):
        return (
            _edges(-1 << width - 1, (1 << width - 1) - 1) if is_signed else _edges(0, 2**width - 1)
        )

    _check(bits, edges(dividend_bits), edges(divisor_bits))


@pytest.mark.parametrize("bits", [32, 64])
def test_edge_values_on_amdgpu(bits):
    _check(bits, _edges(0, 2**bits - 1), _edges(0, 2**bits - 1), AMD)


def test_edge_values_on_the_short_path():
    _check(64, _edges(0, 2**32 - 1), _edges(0, 2**32 - 1), method=Divisor.divide_short)


def test_the_margin_is_needed(monkeypatch):
    monkeypatch.setattr(reciprocals, "_MARGIN", 1)
    with pytest.raises(AssertionError):
        _check(32, _edges(0, 2**32 - 1), _edges(0, 2**32 - 1))
