"""PTX's conversions and comparisons, which take both integers and floats."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from warpopt.simulator.floats import ROUNDINGS
from warpopt.simulator.ptx.computing import Computation
from warpopt.simulator.ptx.forms import PRED, Form, PtxType, Table, join, split
from warpopt.simulator.ptx.reals import format_for, limited

TABLE = Table[Computation]()
_RELATIONS = "(eq|ne|[lg][te])u?|l[os]|h[is]|num|nan"
_UNSIGNED = {"lo": "lt", "ls": "le", "hi": "gt", "hs": "ge"}


@TABLE("cvt", "r[nzmp]i?|ftz|sat|relu")
def _convert(form: Form) -> Computation:
    if len(form.types) != 2 or form.types[1].lanes > 1:
        raise form.unmodelled()
    to, from_ = form.types
    mode = form.option("r[nzmp]i?") or "rn"
    rounding = ROUNDINGS[mode[:2]]

    def convert(value: int) -> int:
        number = format_for(form, from_).number(value) if from_.format else value
        if to.format:
            if mode.endswith("i") and math.isfinite(number):
                number = math.copysign(rounding(Fraction(number)), number)
            if number and math.isfinite(number):
                number = to.format.rounded(Fraction(number), rounding)
            return format_for(form, to).bits(limited(form, float(number)))
        if from_.format is None:
            return to.clamp(value) if "sat" in form.options else value
        if math.isnan(number):
            return 1 << to.bits - 1 if 64 in (from_.bits, to.bits) else 0
        return to.clamp(rounding(Fraction(min(max(number, -to.mask), to.mask))))

    def convert_each(*values: int) -> int:
        """The first source goes to the upper half of a pair."""
        return join([convert(value) for value in reversed(values)], to.bits // to.lanes)

    return Computation(to, [from_] * to.lanes, convert_each)


def _relation(form: Form, type_: PtxType) -> Callable[[int, int], bool]:
    name, format_ = form.required(_RELATIONS), type_.format and format_for(form, type_)

    def compare(a: int, b: int) -> bool:
        x, y = (format_.number(each) if format_ else each for each in (a, b))
        if math.isnan(x) or math.isnan(y):
            return name == "nan" or name.endswith("u")
        if name in ("num", "nan"):
            return name == "num"
        return bool(getattr(operator, _UNSIGNED.get(name, name[:2]))(x, y))

    return compare


@TABLE("setp set", f"{_RELATIONS}|and|or|xor|ftz")
def _compare(form: Form) -> Computation:
    result, type_ = form.type, form.types[-1]
    holds, logic = _relation(form, type_), form.option("and|or|xor")
    combine = {"and": operator.and_, "xor": operator.xor}.get(logic or "", operator.or_)
    sources = [type_, type_, PRED] if logic else [type_, type_]
    bits = type_.bits // type_.lanes

    def truths(a: int, b: int) -> list[bool]:
        if type_.lanes == 1:
            return [holds(a, b)]
        return list(map(holds, split(a, bits, 2), split(b, bits, 2)))

    def set_predicates(a: int, b: int, other: int = 0) -> tuple[int, int]:
        """The second is for the upper lane of a pair, and otherwise the opposite of the first."""
        first, *upper = truths(a, b)
        return combine(first, other), combine(upper[0] if upper else not first, other)

    def set_lanes(a: int, b: int, other: int = 0) -> int:
        true = result.format.bits(1.0) if result.format else -1
        lanes = [true if combine(truth, other) else 0 for truth in truths(a, b)]
        return join(lanes, result.bits // type_.lanes)

    if form.opcode == "setp":
        return Computation(PRED, sources, set_predicates)
    return Computation(result, sources, set_lanes)
