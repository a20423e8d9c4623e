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
from warpopt.simulator.floats import ROUNDINGS, Format, divide, format_of, total

_NAME = re.compile(r"llvm\.(?:nvvm\.|amdgcn\.)?(?:(vector\.reduce)\.)?(\w+)(.*)")


def minnum(a: float, b: float) -> float:
    return b if a != a or b < a else a


def maxnum(a: float, b: float) -> float:
    return b if a != a or b > a else a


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
    "tanh": math.tanh,
    "pow": total(math.pow),
    "fabs": abs,
    "copysign": math.copysign,
    "canonicalize": float,
    "floor": _integral(math.floor),
    "ceil": _integral(math.ceil),
    "trunc": _integral(math.trunc),
    "rint nearbyint roundeven": _integral(round),
    "round": _integral(lambda x: math.floor(abs(Fraction(x)) + Fraction(1, 2))),
    "minnum minimumnum fmin": minnum,
    "maxnum maximumnum fmax": maxnum,
    "minimum": lambda a, b: a + b if a != a or b != b else min(a, b),
    "maximum": lambda a, b: a + b if a != a or b != b else max(a, b),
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
    if is_hardware or options & {"nan", "xorsign", "relu", "sat", "fixup", "scale", "fmas"}:
        return None  # These have other meanings under the same stems.
    if is_reduction:
        return _reduction(name, type_)
    if isinstance(type_, FloatType):
        scalar = _on_floats(name, options, type_, result)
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
        step = function and float_operation(function, type_)
    return step and (
        lambda *start_and_lanes: reduce(step, start_and_lanes[-1], *start_and_lanes[:-1])
    )


def _on_floats(name: str, options: set[str], type_: Type, result: Type) -> Operation | None:
    format_ = format_of(type_)
    rounding = next((ROUNDINGS[option] for option in options if option in ROUNDINGS), round)
    fused: dict[str, Callable[..., float]] = {
        "fma": lambda a, b, c: format_.fma(a, b, c, rounding),
        "fmuladd": format_.fma,
        "add": lambda a, b: format_.fma(a, 1.0, b, rounding),
        "mul": lambda a, b: format_.fma(a, b, -0.0, rounding),
    }
    if function := fused.get(name) or (rounding is round and _FLOAT.get(name)):
        return float_operation(function, type_)
    if name == "ldexp":
        scale = total(math.ldexp)
        return lambda x, n: format_.bits(scale(format_.number(x), signed(n, 32)))
    if name == "d2i" and options & {"lo", "hi"}:
        return lambda bits: bits >> 32 * ("hi" in options) & 0xFFFF_FFFF
    if isinstance(result, IntType) and re.fullmatch(r"[fd]2u?(i|ll)", name):
        least = 0 if "u" in name else -1 << result.bits - 1
        most = least + (1 << result.bits) - 1

        def to_integer(bits: int) -> int:
            x = format_.number(bits)
            whole = rounding(Fraction(min(max(x, least), most))) if x == x else 0
            return whole % (1 << result.bits)

        return to_integer
    return None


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

    if name == "mulhi":
        width = bits + any(option.startswith("u") for option in options)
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
