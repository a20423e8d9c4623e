"""Exact integer division, by way of the hardware's approximate `float` reciprocal.

For a divisor d of N bits, let R = 2^N / d. An integer z below R has the *deficit* R - z, and the
high half of n * z falls short of n / d by n / 2^N times that. While this product is at most 1, the
high half is the quotient or one less, and one comparison of the remainder tells which.

- The `float` estimate is off by at most 2^-22 of itself: half a unit from each of a conversion and
  a product, and one from the hardware. Scaled down by 2^-21 and cut to an integer, it is below R,
  with a deficit under 1 + R / 2^20.
- A step of Newton's takes a deficit e to under 1 + e^2 / R, and keeps it positive. One step for 32
  bits, or two for 64, leave it under 2: enough for any n up to 2^(N-1), so for all signed ones.
- For a greater n, one more comparison brings the deficit down to 1. It misses only z = 0, where d
  is so great that the quotient is 0 or 1.
- The upper half of a 64-bit z has a deficit under 1 + 2^-32 at 32 bits, which is enough for any n.

A dividend below 2^20 needs no integers at all. (n + 1/2) / d is at least 1 / 2d from any whole
number, which is more than the error of computing it in `float`.

None of this can trap or branch. A divisor of zero gives poison, which only a division uses.
"""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from warpopt.ir import I32, Builder, Integer, IntType, Value
from warpopt.passes.arithmetic.operations import (
    FLOAT,
    call_intrinsic,
    float_constant,
    integer_like,
    negate,
    resize,
    width,
)
from warpopt.targets import Nvptx, Target

SMALL = 1 << 20
_MARGIN = 1 - 2**-21
_NVPTX_HIGH_PRODUCTS = {32: "nvvm.mulhi.ui", 64: "nvvm.mulhi.ull"}


class Bounds(NamedTuple):
    """What is known of an operand, as its division reads it."""

    may_be_negative: bool
    magnitude: int  # The greatest.

    def is_within_half(self, bits: int) -> bool:
        return self.magnitude <= 1 << bits - 1


class Division(NamedTuple):
    wants_remainder: bool
    dividend: Bounds
    divisor: Bounds


class Divisor:
    """Divides by one value. What depends on that value alone is built once, by `home`."""

    def __init__(self, home: Builder, value: Value, target: Target) -> None:
        self._home, self._value, self._target = home, value, target
        self._estimates: dict[bool, Value] = {}
        self._reciprocals: dict[tuple[int, bool, bool], _Reciprocal] = {}

    def divide(self, builder: Builder, dividend: Value, division: Division) -> Value:
        """The dividend must not be `undef`, since it is read several times."""
        if division.dividend.magnitude < SMALL:
            return self._divide_small(builder, dividend, division)
        result = self._divide_magnitudes(builder, dividend, division)
        signs = [dividend] * division.dividend.may_be_negative
        signs += [self._value] * (division.divisor.may_be_negative and not division.wants_remainder)
        if not signs:
            return result
        sign = builder.binary("xor", signs[0], signs[1]) if signs[1:] else signs[0]
        is_negative = builder.icmp("slt", sign, integer_like(sign, 0))
        return builder.select(is_negative, negate(builder, result), result)

    def divide_short(self, builder: Builder, dividend: Value, division: Division) -> Value:
        """For a wide division, where both operands have been seen to lie from 0 to 2^32 - 1."""
        reciprocal = self._reciprocal(division.divisor, 64)
        number = resize(builder, dividend, 32)
        return resize(builder, reciprocal.divide_short(builder, number, division), 64)

    def _divide_small(self, builder: Builder, dividend: Value, division: Division) -> Value:
        is_signed = division.divisor.may_be_negative
        if is_signed not in self._estimates:
            self._estimates[is_signed] = _estimate(self._home, self._value, is_signed, self._target)
        narrow = resize(builder, dividend, 32, division.dividend.may_be_negative)
        number = builder.cast("sitofp", narrow, FLOAT)
        half: Value = float_constant(0.5)
        if division.dividend.may_be_negative:
            half = call_intrinsic(builder, "copysign.f32", half, number)
        middle = builder.binary("fadd", number, half)
        ratio = builder.binary("fmul", middle, self._estimates[is_signed])
        result = builder.cast("fptosi", ratio, I32)
        if division.wants_remainder:
            whole = builder.binary("mul", result, resize(builder, self._value, 32, is_signed))
            result = builder.binary("sub", narrow, whole)
        return resize(builder, result, width(dividend), is_signed=True)

    def _divide_magnitudes(self, builder: Builder, dividend: Value, division: Division) -> Value:
        bits = min(width(dividend), 64 if is_wide(division) else 32)
        number = _magnitude(builder, dividend, division.dividend, bits)
        result = self._reciprocal(division.divisor, bits).divide(builder, number, division)
        if division.divisor.magnitude >> bits:  # A divisor that does not fit exceeds the dividend.
            whole = _magnitude(builder, self._value, division.divisor, width(dividend))
            fits = builder.icmp("ult", whole, integer_like(whole, 1 << bits))
            otherwise = number if division.wants_remainder else integer_like(number, 0)
            result = builder.select(fits, result, otherwise)
        return resize(builder, result, width(dividend))

    def _reciprocal(self, bounds: Bounds, bits: int) -> _Reciprocal:
        # Branches may tell each division other bounds. The key holds what shapes the magnitude.
        key = bits, bounds.may_be_negative, bounds.may_be_negative and bounds.is_within_half(bits)
        if key not in self._reciprocals:
            magnitude = _magnitude(self._home, self._value, bounds, bits)
            self._reciprocals[key] = _Reciprocal(self._home, magnitude, self._target)
        return self._reciprocals[key]


def is_wide(division: Division) -> bool:
    """Whether it needs 64-bit arithmetic."""
    return division.dividend.magnitude >= 1 << 32


class _Reciprocal:
    """Of an unsigned divisor."""

    def __init__(self, home: Builder, divisor: Value, target: Target) -> None:
        self._home, self._divisor, self._target = home, divisor, target
        self._negated = negate(home, divisor)

    def divide(self, builder: Builder, dividend: Value, division: Division) -> Value:
        is_coarse_enough = division.dividend.is_within_half(width(dividend))
        value = self._coarse if is_coarse_enough else self._fine
        return self._corrected(builder, dividend, value, division)

    def divide_short(self, builder: Builder, dividend: Value, division: Division) -> Value:
        upper = builder.binary("lshr", self._coarse, integer_like(self._coarse, 32))
        return self._corrected(builder, dividend, resize(builder, upper, 32), division)

    def _corrected(
        self, builder: Builder, dividend: Value, value: Value, division: Division
    ) -> Value:
        guess = self._high_product(builder, dividend, value)
        negated = resize(builder, self._negated, width(dividend))
        rest = builder.binary("add", builder.binary("mul", guess, negated), dividend)
        if division.wants_remainder:  # The difference wraps, unless the divisor fits in once more.
            less = builder.binary("add", rest, negated)
            return call_intrinsic(builder, f"umin.{rest.type}", rest, less)
        is_short = builder.icmp("uge", rest, resize(builder, self._divisor, width(dividend)))
        return _increment_if(builder, is_short, guess)

    @cached_property
    def _coarse(self) -> Value:
        """With a deficit under 2."""
        home, bits = self._home, width(self._divisor)
        estimate = _estimate(home, self._divisor, False, self._target)
        scaled = home.binary("fmul", estimate, float_constant(2**bits * _MARGIN))
        value = home.cast("fptoui", scaled, self._divisor.type)
        for _ in range(1 if bits <= 32 else 2):
            value = home.binary("add", value, self._high_product(home, value, self._error(value)))
        return value

    @cached_property
    def _fine(self) -> Value:
        """With a deficit of at most 1."""
        is_short = self._home.icmp("ugt", self._error(self._coarse), self._divisor)
        return _increment_if(self._home, is_short, self._coarse)

    def _error(self, value: Value) -> Value:
        """The deficit, times the divisor."""
        return self._home.binary("mul", value, self._negated)

    def _high_product(self, builder: Builder, left: Value, right: Value) -> Value:
        bits = width(left)
        if isinstance(self._target, Nvptx) and bits in _NVPTX_HIGH_PRODUCTS:
            return call_intrinsic(builder, _NVPTX_HIGH_PRODUCTS[bits], left, right)
        wide = IntType(2 * bits)
        left, right = (builder.cast("zext", each, wide) for each in (left, right))
        product = builder.binary("mul", left, right)
        return resize(builder, builder.binary("lshr", product, Integer(wide, bits)), bits)


def _estimate(builder: Builder, divisor: Value, is_signed: bool, target: Target) -> Value:
    """1 / divisor. Both families promise that their instruction is off by one unit at most."""
    number = builder.cast("sitofp" if is_signed else "uitofp", divisor, FLOAT)
    name = "nvvm.rcp.approx.ftz.f" if isinstance(target, Nvptx) else "amdgcn.rcp.f32"
    return call_intrinsic(builder, name, number)


def _magnitude(builder: Builder, value: Value, bounds: Bounds, bits: int) -> Value:
    """The low bits of the absolute value."""
    if bounds.is_within_half(bits):
        value = resize(builder, value, bits)
    if bounds.may_be_negative:  # Not `abs`: ptxas takes its result never to have the top bit set.
        value = call_intrinsic(builder, f"umin.{value.type}", value, negate(builder, value))
    return resize(builder, value, bits)


def _increment_if(builder: Builder, condition: Value, value: Value) -> Value:
    return builder.select(condition, builder.binary("add", value, integer_like(value, 1)), value)
