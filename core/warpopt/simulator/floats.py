"""Floating-point formats. A value is kept as its bits, so that moving a NaN does not change it."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

from warpopt.ir import FloatType, Function, Type
from warpopt.simulator.stops import UnmodelledError

Rounding = Callable[[Fraction], int]
ROUNDINGS: dict[str, Rounding] = {"rn": round, "rz": math.trunc, "rm": math.floor, "rp": math.ceil}
"""By their names in PTX."""
_KEEPS_SIGN = "preserve-sign"


@dataclass(frozen=True)
class Format:
    precision: int  # In bits, with the leading one.
    least_exponent: int  # Of a normal number.
    number: Callable[[int], float]
    bits: Callable[[float], int]  # Rounds to nearest.

    def rounded(self, exact: Fraction, rounding: Rounding = round) -> float:
        """The neighbour of an exact value in this format."""
        sign, top = -1 if exact < 0 else 1, 1 - self.least_exponent
        exponent = exact.numerator.bit_length() - exact.denominator.bit_length()
        exponent -= abs(exact) < Fraction(2) ** exponent
        last_place = max(exponent, self.least_exponent) - self.precision + 1
        digits = abs(rounding(exact / Fraction(2) ** last_place))
        if digits.bit_length() + last_place <= top + 1:
            return sign * math.ldexp(digits, last_place)
        is_inward = rounding(Fraction(3 * sign, 4)) == 0
        return sign * (math.ldexp(2 - 2 ** (1 - self.precision), top) if is_inward else math.inf)

    def fma(self, a: float, b: float, c: float, rounding: Rounding = round) -> float:
        if not (math.isfinite(a) and math.isfinite(b)):
            return a * b + c
        if not math.isfinite(c):
            return c
        if exact := Fraction(a) * Fraction(b) + Fraction(c):
            return self.rounded(exact, rounding)
        return -(-a * b - c) if rounding is math.floor else a * b + c  # The sign of a zero.


def _ieee(code: str, size: int, precision: int, least_exponent: int) -> Format:
    layout = struct.Struct(f"<{code}")
    pack, unpack = layout.pack, layout.unpack

    def number(bits: int) -> float:
        return unpack(bits.to_bytes(size, "little"))[0]  # type: ignore[no-any-return]

    def bits(value: float) -> int:
        try:  # Which NaN an operation gives differs between hosts.
            return int.from_bytes(pack(value if value == value else math.nan), "little")
        except OverflowError:
            return bits(math.copysign(math.inf, value))

    return Format(precision, least_exponent, number, bits)


def _to_bfloat(value: float) -> int:
    if math.isfinite(value) and value:
        value = BFLOAT.rounded(Fraction(value))
    return FLOAT.bits(value) >> 16


HALF = _ieee("e", 2, 11, -14)
FLOAT = _ieee("f", 4, 24, -126)
DOUBLE = _ieee("d", 8, 53, -1022)
BFLOAT = Format(8, -126, lambda bits: FLOAT.number(bits << 16), _to_bfloat)
_FORMATS = {"half": HALF, "bfloat": BFLOAT, "float": FLOAT, "double": DOUBLE}


def format_of(type_: Type) -> Format:
    if type_.text not in _FORMATS:
        raise UnmodelledError(f"arithmetic on {type_}")
    return _FORMATS[type_.text]


def flushed(format_: Format, operands: str = _KEEPS_SIGN, results: str = _KEEPS_SIGN) -> Format:
    """The format, with its subnormal numbers read and written as two of LLVM's modes say."""
    least_normal = 2.0**format_.least_exponent

    def flush(number: float, mode: str) -> float:
        if mode not in (_KEEPS_SIGN, "positive-zero") or not 0 < abs(number) < least_normal:
            return number
        return math.copysign(0, number) if mode == _KEEPS_SIGN else 0.0

    def bits(value: float) -> int:
        return format_.bits(flush(format_.number(format_.bits(value)), results))

    return replace(format_, number=lambda each: flush(format_.number(each), operands), bits=bits)


def format_in(function: Function | None, type_: Type) -> Format:
    """As a function's arithmetic treats it. Of all types, only `float` is flushed."""
    format_ = format_of(type_)
    if function is None or format_ is not FLOAT:
        return format_
    stated = function.attributes
    mode = stated.get('"denormal-fp-math-f32"') or stated.get('"denormal-fp-math"')
    if not mode:
        return format_
    results, _, operands = mode.partition(",")
    return flushed(format_, operands or results, results)


def type_of(format_: Format) -> FloatType:
    return next(FloatType(name) for name, each in _FORMATS.items() if each is format_)


def parse_float(text: str, type_: Type) -> int:
    """The bits of a literal. LLVM writes a `float` as the `double` of the same value."""
    format_ = format_of(type_)
    if text.startswith(("0xH", "0xR")):
        return int(text[3:], 16)
    if not text.startswith("0x"):
        return format_.bits(float(text))
    wide = int(text, 16)
    if format_ is DOUBLE:
        return wide
    if math.isnan(value := DOUBLE.number(wide)):
        return (wide >> 63 << 31) | 0x7F80_0000 | (wide >> 29 & 0x7F_FFFF)
    return format_.bits(value)


def divide(a: float, b: float) -> float:
    if b:
        return a / b
    return math.copysign(math.inf, a) * math.copysign(1, b) if a and a == a else math.nan


def total(function: Callable[..., float]) -> Callable[..., float]:
    """One of `math`'s functions, giving NaN or infinity where that raises."""

    def apply(*arguments: float) -> float:
        try:
            return function(*arguments)
        except ValueError:
            return math.nan
        except OverflowError:
            return math.inf

    return apply
