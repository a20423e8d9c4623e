"""Intrinsics that only compute. An approximate one is given the exact result, rounded."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from functools import reduce

from warpopt.ir import Call, FloatType, IntType, Type, scalar_type
from warpopt.simulator.arithmetic import Operation, float_operation, integer_operation, lanewise
from warpopt.simulator.encoding import signed
from warpopt.simulator.floats import (
    ROUNDINGS,
    Format,
    Rounding,
    divide,
    flushed,
    format_in,
    format_of,
    total,
)

# These give other meanings to the same stems.
_VARIANTS = {"nan", "xorsign", "relu", "sat", "fixup", "scale", "fmas", "legacy", "clamp", "oob"}
_VARIANTS |= {"i24", "u24"}
_NAME = re.compile(r"llvm\.(?:nvvm\.|amdgcn\.)?(?:(vector\.reduce)\.)?(\w+)(.*)")


def _ordered(x: float) -> tuple[float, float]:
    """A key that puts -0 below +0."""
    return x, math.copysign(1, x)


def minnum(a: float, b: float) -> float:
    return b if a != a else min(a, b, key=_ordered)


def maxnum(a: float, b: float) -> float:
    return b if a != a else max(a, b, key=_ordered)


def _power(x: float, y: float) -> float:
    size = math.inf if x == 0 and y < 0 else total(math.pow)(x, y)
    return math.copysign(size, x) if y % 2 == 1 else size


def _integral(rounding: Callable[[float], int]) -> Callable[[float], float]:
    return lambda x: math.copysign(rounding(x), x) if math.isfinite(x) else x


def _logarithm(function: Callable[[float], float]) -> Callable[[float], float]:
    return lambda x: -math.inf if x == 0 else total(function)(x)


_FLOAT_NAMES: dict[str, Callable[..., float]] = {
    "sqrt": total(math.sqrt),
    "rsqrt rsq": lambda x: divide(1, total(math.sqrt)(x)),
    "rcp": lambda x: divide(1, x),
    "exp": total(math.exp),
    "exp2 ex2": total(math.exp2),
    "exp10": total(lambda x: 10.0**x),
    "log": _logarithm(math.log),
    "log2 lg2": _logarithm(math.log2),
    "log10": _logarithm(math.log10),
    "sin": total(math.sin),
    "cos": total(math.cos),
    "tan": total(math.tan),
    "tanh": math.tanh,
    "pow": _power,
    "canonicalize": float,
    "floor": _integral(math.floor),
    "ceil": _integral(math.ceil),
    "trunc": _integral(math.trunc),
    "rint nearbyint roundeven": _integral(round),
    "round": _integral(lambda x: math.floor(abs(Fraction(x)) + Fraction(1, 2))),
    "minnum minimumnum fmin": minnum,
    "maxnum maximumnum fmax": maxnum,
    "minimum fminimum": lambda a, b: a + b if a != a or b != b else minnum(a, b),
    "maximum fmaximum": lambda a, b: a + b if a != a or b != b else maxnum(a, b),
    "saturate": lambda x: minnum(maxnum(x, 0.0), 1.0),
    "div": divide,
}
_FLOAT = {name: function for names, function in _FLOAT_NAMES.items() for name in names.split()}


def numeric_for(call: Call) -> Operation | None:
    """What an intrinsic computes, if that is all that it does."""
    match = _NAME.fullmatch(call.intrinsic)
    if match is None or not call.arguments:
        return None
    is_reduction, name, options = match[1], match[2], set(match[3].split("."))
    type_, result = scalar_type(call.arguments[0].type), scalar_type(call.type)
    is_hardware = call.intrinsic.startswith("llvm.amdgcn.") and name in ("sin", "cos", "log")
    if "sat" in options and isinstance(type_, IntType) and re.fullmatch("[su](add|sub)", name):
        return lanewise(_saturating(name, type_.bits), call.arguments)
    if name in ("fptosi", "fptoui") and isinstance(result, IntType):
        convert = _to_integer(format_of(type_), result.bits, name == "fptosi", math.trunc, 0)
        return lanewise(convert, call.arguments)
    if name in ("scmp", "ucmp") and isinstance(type_, IntType) and isinstance(result, IntType):
        return lanewise(_three_way(type_.bits + (name == "ucmp"), result.bits), call.arguments)
    if is_hardware or options & _VARIANTS:
        return None
    if call.intrinsic.startswith("llvm.nvvm.round."):  # It is `cvt.rni`.
        name = "roundeven"
    if is_reduction:
        return _reduction(name, type_)
    if isinstance(type_, FloatType):
        scalar = _on_floats(name, options, type_, result, _format_for(call, options, type_))
    elif isinstance(result, FloatType) and isinstance(type_, IntType):
        scalar = _to_float(name, options, type_.bits, format_of(result))
    elif isinstance(type_, IntType) and {"with", "overflow"} <= options:
        return _with_overflow(name, type_.bits) if type_ == call.arguments[0].type else None
    else:
        scalar = _on_integers(name, options, type_.bits) if isinstance(type_, IntType) else None
    return scalar and lanewise(scalar, call.arguments)


def _reduction(name: str, type_: Type) -> Operation | None:
    step: Operation | None
    if isinstance(type_, IntType):
        step = integer_operation(name, type_.bits, 0) or _on_integers(name, set(), type_.bits)
    else:
        function = {"fadd": operator.add, "fmul": operator.mul}.get(name) or _FLOAT.get(name)
        step = function and float_operation(function, format_of(type_))
    return step and (
        lambda *start_and_lanes: reduce(step, start_and_lanes[-1], *start_and_lanes[:-1])
    )


def float_function(name: str, format_: Format, rounding: Rounding) -> Callable[..., float] | None:
    """By the stem of an intrinsic's name."""
    fused: dict[str, Callable[..., float]] = {
        "fma": lambda a, b, c: format_.fma(a, b, c, rounding),
        "fmuladd": format_.fma,
        "add": lambda a, b: format_.fma(a, 1.0, b, rounding),
        "sub": lambda a, b: format_.fma(b, -1.0, a, rounding),
        "mul": lambda a, b: format_.fma(a, b, 0.0, rounding) if a and b else a * b,
    }
    return fused.get(name) or (_FLOAT.get(name) if rounding is round else None)


def _format_for(call: Call, options: set[str], type_: Type) -> Format:
    """NVVM's intrinsics say in their names whether they flush. The others follow their function."""
    if not call.intrinsic.startswith("llvm.nvvm."):
        return format_in(call.function, type_)
    return flushed(format_of(type_)) if "ftz" in options else format_of(type_)


def _on_floats(
    name: str, options: set[str], type_: FloatType, result: Type, format_: Format
) -> Operation | None:
    sign = 1 << type_.bits - 1
    if name == "fabs" and "ftz" in options:
        return float_operation(abs, format_)
    if name in ("fabs", "copysign"):  # They keep the other bits, even of a NaN.
        return lambda bits, other=0: bits & ~sign | other & sign
    if name == "class" or "fpclass" in options:
        return lambda bits, classes: classes >> _class_of(bits, sign, format_of(type_)) & 1
    rounding = next((ROUNDINGS[option] for option in options if option in ROUNDINGS), round)
    if function := float_function(name, format_, rounding):
        return float_operation(function, format_)
    if name == "ldexp" and not options & {"i8", "i16", "i64"}:
        scale = total(math.ldexp)
        return lambda x, n: format_.bits(scale(format_.number(x), signed(n, 32))) | x & sign
    if name == "d2i" and options & {"lo", "hi"}:
        shift = 32 if "hi" in options else 0
        return lambda bits: bits >> shift & 0xFFFF_FFFF
    if isinstance(result, IntType) and re.fullmatch(r"[fd]2u?(i|ll)", name):
        for_nan = 1 << result.bits - 1 if 64 in (type_.bits, result.bits) else 0
        return _to_integer(format_, result.bits, "u" not in name, rounding, for_nan)
    return None


def _class_of(bits: int, sign: int, format_: Format) -> int:
    """A number's place in the mask of `llvm.is.fpclass`."""
    size = abs(format_.number(bits))
    if size != size:
        return bits >> format_.precision - 2 & 1
    rank = (size > 0) + (size >= 2.0**format_.least_exponent) + (size == math.inf)
    return 5 - rank if bits & sign else 6 + rank


def _to_integer(
    format_: Format, bits: int, is_signed: bool, rounding: Rounding, for_nan: int
) -> Operation:
    """A conversion that saturates."""
    least = -1 << bits - 1 if is_signed else 0
    most = least + (1 << bits) - 1

    def convert(value: int) -> int:
        x = format_.number(value)
        return rounding(Fraction(min(max(x, least), most))) % (1 << bits) if x == x else for_nan

    return convert


def _three_way(width: int, bits: int) -> Operation:
    return lambda a, b: _order(signed(a, width), signed(b, width)) % (1 << bits)


def _to_float(name: str, options: set[str], bits: int, format_: Format) -> Operation | None:
    if name == "lohi":
        return lambda low, high: high << 32 | low
    rounding = next((ROUNDINGS[option] for option in options if option in ROUNDINGS), None)
    if rounding is None or not re.fullmatch(r"u?(i|ll)2[fd]", name):
        return None
    width = bits + (name[0] == "u")
    return lambda value: format_.bits(format_.rounded(Fraction(signed(value, width)), rounding))


def _saturating(name: str, bits: int) -> Operation:
    width, exact = bits + (name[0] == "u"), getattr(operator, name[1:])
    least = 0 if name[0] == "u" else -1 << bits - 1
    most = least + (1 << bits) - 1
    return lambda a, b: (
        min(max(exact(signed(a, width), signed(b, width)), least), most) % (1 << bits)
    )


def _with_overflow(name: str, bits: int) -> Operation:
    width, exact = bits + (name[0] == "u"), getattr(operator, name[1:])

    def compute(a: int, b: int) -> tuple[int, int]:
        whole = exact(signed(a, width), signed(b, width))
        return whole % (1 << bits), int(signed(whole % (1 << bits), width) != whole)

    return compute


def _on_integers(name: str, options: set[str], bits: int) -> Operation | None:
    mask = (1 << bits) - 1

    def s(value: int) -> int:
        return signed(value, bits)

    width = bits + any(option.startswith("u") for option in options)
    if name == "sad":
        return lambda a, b, c: abs(signed(a, width) - signed(b, width)) + c & mask
    if name == "prmt" and not any(options):
        return permute_bytes
    if name == "mulhi":
        return lambda a, b: signed(a, width) * signed(b, width) >> bits & mask
    operations: dict[str, Operation] = {
        "umin": min,
        "umax": max,
        "smin": lambda a, b: min(a, b, key=s),
        "smax": lambda a, b: max(a, b, key=s),
        "abs": lambda a, *_: abs(s(a)),
        "ctpop": int.bit_count,
        "ctlz": lambda a, _: bits - a.bit_length(),
        "cttz": lambda a, _: (a & -a).bit_length() - 1 if a else bits,
        "bswap": lambda a: int.from_bytes(a.to_bytes(bits // 8, "little"), "big"),
        "bitreverse": lambda a: int(f"{a:0{bits}b}"[::-1], 2),
        "fshl": lambda a, b, n: (a << bits | b) << n % bits >> bits & mask,
        "fshr": lambda a, b, n: (a << bits | b) >> n % bits & mask,
    }
    return operations.get(name)


def permute_bytes(low: int, high: int, selectors: int) -> int:
    """PTX's `prmt`, in its default mode."""
    choices = list((high << 32 | low).to_bytes(8, "little"))
    choices += [0xFF if byte & 0x80 else 0 for byte in choices]  # The signs of the same bytes.
    return int.from_bytes([choices[selectors >> 4 * n & 15] for n in range(4)], "little")


def _order(a: int, b: int) -> int:
    if a == b:
        return 0
    return 1 if a > b else -1
