"""PTX's instructions on integers and bits. Results are cut to their type as they are written."""

from __future__ import annotations

import operator

from warpopt.simulator.arithmetic import Operation
from warpopt.simulator.builtins.numeric import permute_bytes
from warpopt.simulator.ptx.computing import Computation
from warpopt.simulator.ptx.forms import PRED, U32, Form, PtxType, Table, join, split
from warpopt.simulator.stops import FaultError

TABLE = Table[Computation]()


@TABLE("mov not cnot neg abs")
def _unary(form: Form) -> Computation:
    operations: dict[str, Operation] = {
        "mov": int,
        "not": operator.invert,
        "cnot": lambda a: int(a == 0),
        "neg": operator.neg,
        "abs": abs,
    }
    return Computation(form.type, [form.type], operations[form.opcode])


def _quotient(a: int, b: int) -> int:
    if b == 0:
        raise FaultError("a division by zero")
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


@TABLE("and or xor min max div rem")
def _binary(form: Form) -> Computation:
    operations: dict[str, Operation] = {
        "and": operator.and_,
        "or": operator.or_,
        "xor": operator.xor,
        "min": min,
        "max": max,
        "div": _quotient,
        "rem": lambda a, b: a - b * _quotient(a, b),
    }
    return Computation(form.type, [form.type] * 2, operations[form.opcode])


@TABLE("selp")
def _select(form: Form) -> Computation:
    return Computation(form.type, [form.type, form.type, PRED], lambda a, b, p: a if p else b)


@TABLE("add addc sub subc", "cc|sat")
def _add(form: Form) -> Computation:
    type_, sign = form.type, -1 if form.opcode.startswith("sub") else 1
    if "sat" in form.options:
        return Computation(type_, [type_] * 2, lambda a, b: type_.clamp(a + sign * b))

    def add(a: int, b: int, carry: int = 0) -> tuple[int, int]:
        whole = (a & type_.mask) + sign * ((b & type_.mask) + carry)
        return whole, whole >> type_.bits & 1

    sources = [type_, type_, PRED] if form.opcode.endswith("c") else [type_, type_]
    return Computation(type_, sources, add)


@TABLE("mul mad madc", "lo|hi|wide|cc")
def _multiply(form: Form) -> Computation:
    type_, part = form.type, form.required("lo|hi|wide")
    result = PtxType(2 * type_.bits, type_.is_signed) if part == "wide" else type_
    shift = type_.bits if part == "hi" else 0

    def multiply(a: int, b: int, addend: int = 0, carry: int = 0) -> tuple[int, int]:
        whole = (a * b >> shift & result.mask) + (addend & result.mask) + carry
        return whole, whole >> result.bits

    addends = {"mul": [], "mad": [result], "madc": [result, PRED]}[form.opcode]
    return Computation(result, [type_, type_, *addends], multiply)


@TABLE("shl shr")
def _shift(form: Form) -> Computation:
    type_, shift = form.type, operator.lshift if form.opcode == "shl" else operator.rshift
    return Computation(type_, [type_, U32], lambda a, count: shift(a, min(count, type_.bits)))


@TABLE("shf", "l|r|clamp|wrap")
def _funnel_shift(form: Form) -> Computation:
    def shift(low: int, high: int, count: int) -> int:
        count = min(count, 32) if "clamp" in form.options else count % 32
        return (high << 32 | low) >> (32 - count if "l" in form.options else count)

    return Computation(U32, [U32] * 3, shift)


@TABLE("popc clz brev")
def _whole_word(form: Form) -> Computation:
    bits = form.type.bits
    operations: dict[str, Operation] = {
        "popc": int.bit_count,
        "clz": lambda a: bits - a.bit_length(),
        "brev": lambda a: int(f"{a:0{bits}b}"[::-1], 2),
    }
    return Computation(form.type, [form.type], operations[form.opcode])


@TABLE("bfind", "shiftamt")
def _find_bit(form: Form) -> Computation:
    def find(a: int) -> int:
        position = (~a if a < 0 else a).bit_length() - 1
        return form.type.bits - 1 - position if form.options and position >= 0 else position

    return Computation(U32, [form.type], find)


@TABLE("bfe")
def _extract_field(form: Form) -> Computation:
    def extract(a: int, start: int, length: int) -> int:
        start, length = start & 0xFF, length & 0xFF
        return PtxType(length, form.type.is_signed).integer(a >> start) if length else 0

    return Computation(form.type, [form.type, U32, U32], extract)


@TABLE("bfi")
def _insert_field(form: Form) -> Computation:
    def insert(field: int, into: int, start: int, length: int) -> int:
        start, length = start & 0xFF, length & 0xFF
        mask = (1 << length) - 1 << start
        return into & ~mask | field << start & mask

    return Computation(form.type, [form.type, form.type, U32, U32], insert)


@TABLE("bmsk", "clamp|wrap")
def _bit_mask(form: Form) -> Computation:
    def mask(*operands: int) -> int:
        start, length = (min(n, 32) if "clamp" in form.options else n % 32 for n in operands)
        return (1 << length) - 1 << start

    return Computation(U32, [U32] * 2, mask)


@TABLE("prmt")
def _permute(_: Form) -> Computation:
    return Computation(U32, [U32] * 3, permute_bytes)


@TABLE("lop3")
def _truth_table(_: Form) -> Computation:
    def look_up(a: int, b: int, c: int, table: int) -> int:
        rows = ((a >> n & 1) << 2 | (b >> n & 1) << 1 | c >> n & 1 for n in range(32))
        return join([table >> row for row in rows], 1)

    return Computation(U32, [U32] * 4, look_up)


@TABLE("dp4a")
def _dot_product(form: Form) -> Computation:
    left, right = (PtxType(8, each.is_signed) for each in form.types)

    def dot(a: int, b: int, addend: int) -> int:
        pairs = zip(split(a, 8, 4), split(b, 8, 4), strict=True)
        return addend + sum(left.integer(x) * right.integer(y) for x, y in pairs)

    return Computation(U32, [U32] * 3, dot)
