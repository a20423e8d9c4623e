"""PTX's SIMD video instructions, in the forms that take all lanes in order."""

from __future__ import annotations

import operator

from warpopt.simulator.arithmetic import Operation
from warpopt.simulator.ptx.computing import Computation
from warpopt.simulator.ptx.forms import U32, Form, PtxType, Table, join, split

TABLE = Table[Computation]()

_RELATIONS = "eq|ne|lt|le|gt|ge"
_OPERATIONS: dict[str, Operation] = {
    "vadd": operator.add,
    "vsub": operator.sub,
    "vavrg": lambda a, b: (a + b + (a + b >= 0)) >> 1,
    "vabsdiff": lambda a, b: abs(a - b),
    "vmin": min,
    "vmax": max,
}


@TABLE(" ".join(f"{name}{count}" for name in _OPERATIONS for count in (2, 4)), "sat|add")
def _arithmetic(form: Form) -> Computation:
    result, left, right = _lane_types(form)
    operation = _OPERATIONS[form.opcode[:-1]]
    if "sat" in form.options:
        return _by_lane(form, left, right, lambda a, b: result.clamp(operation(a, b)))
    return _by_lane(form, left, right, operation)


@TABLE("vset2 vset4", f"{_RELATIONS}|add")
def _compare(form: Form) -> Computation:
    left, right = _lane_types(form)
    return _by_lane(form, left, right, getattr(operator, form.required(_RELATIONS)))


def _lane_types(form: Form) -> list[PtxType]:
    return [PtxType(32 // int(form.opcode[-1]), each.is_signed) for each in form.types]


def _by_lane(form: Form, left: PtxType, right: PtxType, operation: Operation) -> Computation:
    bits, count = left.bits, 32 // left.bits

    def compute(a: int, b: int, c: int) -> int:
        pairs = zip(split(a, bits, count), split(b, bits, count), strict=True)
        lanes = [int(operation(left.integer(x), right.integer(y))) for x, y in pairs]
        return c + sum(lanes) if "add" in form.options else join(lanes, bits)

    return Computation(U32, [U32] * 3, compute)
