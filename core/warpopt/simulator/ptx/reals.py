"""PTX's arithmetic on floats."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable

from warpopt.simulator.arithmetic import Operation
from warpopt.simulator.builtins.numeric import float_function, maxnum, minnum
from warpopt.simulator.floats import ROUNDINGS, Format, flushed
from warpopt.simulator.ptx.computing import Computation
from warpopt.simulator.ptx.forms import Form, PtxType, Table, join, split

TABLE = Table[Computation]()
_OPTIONS = "r[nzmp]|ftz|sat|relu|approx|full"
_NAMES = {"mad": "fma", "min": "minnum", "max": "maxnum"}
_SOURCES = {"add": 2, "sub": 2, "mul": 2, "div": 2, "min": 2, "max": 2, "fma": 3, "mad": 3}


def format_for(form: Form, type_: PtxType) -> Format:
    """With `ftz` it has no subnormal numbers. A conversion flushes only its `f32` side."""
    assert type_.format
    flushes = "ftz" in form.options and (form.opcode != "cvt" or type_.bits == 32 * type_.lanes)
    return flushed(type_.format) if flushes else type_.format


def on_lanes(function: Callable[..., float], type_: PtxType, form: Form | None = None) -> Operation:
    """A function of numbers as a function of registers, which may each hold a pair."""
    format_, bits = format_for(form, type_) if form else type_.format, type_.bits // type_.lanes
    assert format_

    def apply(*operands: int) -> int:
        lanes = zip(*(split(operand, bits, type_.lanes) for operand in operands), strict=True)
        return join([format_.bits(function(*map(format_.number, lane))) for lane in lanes], bits)

    return apply


def limited(form: Form, number: float) -> float:
    """A result, within the bounds that the options `sat` and `relu` set."""
    if "sat" in form.options:
        return minnum(maxnum(number, 0.0), 1.0)
    return maxnum(number, 0.0) if "relu" in form.options and not math.isnan(number) else number


@TABLE("add sub mul div fma mad rcp sqrt rsqrt sin cos tanh ex2 lg2", _OPTIONS)
@TABLE("min max", "ftz|NaN")
def _arithmetic(form: Form) -> Computation:
    type_, rounding = form.type, ROUNDINGS[form.option("r[nzmp]") or "rn"]
    name = f"{form.opcode}imum" if "NaN" in form.options else _NAMES.get(form.opcode, form.opcode)
    function = float_function(name, type_.format, rounding) if type_.format else None
    if function is None:
        raise form.unmodelled()
    operation = on_lanes(lambda *numbers: limited(form, function(*numbers)), type_, form)
    return Computation(type_, [type_] * _SOURCES.get(form.opcode, 1), operation)


@TABLE("neg abs copysign", "ftz")
def _sign(form: Form) -> Computation:
    type_, bits = form.type, form.type.bits // form.type.lanes
    signs = join([1 << bits - 1] * type_.lanes, bits)
    if form.opcode == "copysign":
        return Computation(type_, [type_] * 2, lambda sign, a: sign & signs | a & ~signs)
    if "ftz" in form.options and type_.format:
        function = operator.neg if form.opcode == "neg" else math.fabs
        return Computation(type_, [type_], on_lanes(function, type_, form))
    return Computation(type_, [type_], lambda a: a ^ signs if form.opcode == "neg" else a & ~signs)
