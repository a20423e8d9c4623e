"""The instructions and constant expressions that only compute, each as a function of operands."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import repeat

from warpopt.analysis.addresses import linear_offset
from warpopt.ir import (
    I32,
    Aggregate,
    Compare,
    Expression,
    Function,
    GetElementPtr,
    Instruction,
    Integer,
    IntType,
    Literal,
    Member,
    PointerType,
    Type,
    Value,
    VectorType,
    scalar_type,
)
from warpopt.ir.constants import CAST_OPCODES
from warpopt.simulator.addresses import Spaces
from warpopt.simulator.encoding import Datum, Encoding, signed
from warpopt.simulator.floats import Format, divide, format_in, format_of, total
from warpopt.simulator.stops import FaultError

Operation = Callable[..., Datum]

_FLOAT: dict[str, Callable[[float, float], float]] = {
    "fadd": operator.add,
    "fsub": operator.sub,
    "fmul": operator.mul,
    "fdiv": divide,
    "frem": total(math.fmod),
}
_RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}


def lanewise(scalar: Operation, operands: Sequence[Value]) -> Operation:
    """Apply an operation to each lane of the operands that are vectors, if any is."""
    is_vector = [isinstance(operand.type, VectorType) for operand in operands]
    if not any(is_vector):
        return scalar
    return lambda *values: tuple(
        map(scalar, *(v if wide else repeat(v) for v, wide in zip(values, is_vector, strict=True)))
    )


def integer_operation(opcode: str, bits: int, undefined: int) -> Operation | None:
    mask, sign = (1 << bits) - 1, 1 << bits - 1

    def divisor(b: int) -> int:
        if b == 0:
            raise FaultError("a division by zero")
        return b

    def quotient(a: int, b: int) -> int:
        if (a, b) == (sign, mask):
            raise FaultError("a division that overflows")
        a, b = signed(a, bits), signed(divisor(b), bits)
        return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)

    operations: dict[str, Callable[[int, int], int]] = {
        "add": lambda a, b: a + b & mask,
        "sub": lambda a, b: a - b & mask,
        "mul": lambda a, b: a * b & mask,
        "udiv": lambda a, b: a // divisor(b),
        "urem": lambda a, b: a % divisor(b),
        "sdiv": lambda a, b: quotient(a, b) & mask,
        "srem": lambda a, b: a - quotient(a, b) * b & mask,
        "shl": lambda a, b: a << b & mask if b < bits else undefined,
        "lshr": lambda a, b: a >> b if b < bits else undefined,
        "ashr": lambda a, b: (a ^ sign) - sign >> b & mask if b < bits else undefined,
        "and": operator.and_,
        "or": operator.or_,
        "xor": operator.xor,
    }
    return operations.get(opcode)


def float_operation(function: Callable[..., float], format_: Format) -> Operation:
    """A function of numbers as a function of bits."""
    number, bits = format_.number, format_.bits
    return lambda *operands: bits(function(*map(number, operands)))


class Arithmetic:
    def __init__(self, encoding: Encoding, spaces: Spaces) -> None:
        self._encoding = encoding
        self._layout = encoding.layout
        self._spaces = spaces

    def operation(self, user: Instruction | Expression) -> Operation | None:
        """None for an instruction that does more than compute."""
        if whole := self._on_whole_values(user):
            return whole
        scalar = self._on_scalars(user)
        return scalar and lanewise(scalar, user.operands)

    def _on_whole_values(self, user: Instruction | Expression) -> Operation | None:
        encoding, type_ = self._encoding, user.type
        match user.opcode:
            case "freeze":
                return lambda value: value
            case "bitcast":
                from_ = user.operands[0].type
                return lambda value: encoding.decode(encoding.encode(value, from_), type_)
            case "extractvalue" | "insertvalue" if isinstance(user, Member):
                indices = user.indices
                if user.opcode == "insertvalue":
                    return lambda whole, part: _insert(whole, indices, part)
                return lambda whole: _extract(whole, indices)
            case "extractelement":
                return lambda lanes, n: lanes[n] if n < len(lanes) else encoding.undefined(type_)
            case "insertelement":
                return lambda lanes, lane, n: (
                    _insert(lanes, [n], lane) if n < len(lanes) else encoding.undefined(type_)
                )
            case "shufflevector":
                blank, picks = encoding.undefined(scalar_type(type_)), _picks(user.operands[2])
                return lambda a, b, _: tuple(blank if n is None else (a + b)[n] for n in picks)
            case "select" if not isinstance(user.operands[0].type, VectorType):
                return lambda condition, yes, no: yes if condition else no
        return None

    def _on_scalars(self, user: Instruction | Expression) -> Operation | None:
        opcode, type_ = user.opcode, scalar_type(user.type)
        function = user.function if isinstance(user, Instruction) else None
        if isinstance(user, Compare):
            return self._comparison(user)
        if opcode == "getelementptr":
            assert isinstance(user, GetElementPtr | Expression)
            return self._address(user)
        if opcode in CAST_OPCODES:
            return self._cast(opcode, scalar_type(user.operands[0].type), type_, function)
        if opcode == "select":
            return lambda condition, yes, no: yes if condition else no
        if opcode == "fneg":
            sign = 1 << self._layout.bits(type_) - 1
            return lambda value: value ^ sign
        if opcode in _FLOAT:
            return float_operation(_FLOAT[opcode], format_in(function, type_))
        if isinstance(type_, IntType):
            return integer_operation(opcode, type_.bits, self._encoding.undefined(type_))
        return None

    def _comparison(self, compare: Compare) -> Operation:
        predicate, type_ = compare.predicate, scalar_type(compare.operands[0].type)
        if compare.opcode == "icmp":
            holds = _RELATIONS[predicate[-2:]]
            flip = 1 << self._layout.bits(type_) - 1 if predicate[0] == "s" else 0
            return lambda a, b: 1 if holds(a ^ flip, b ^ flip) else 0
        number, if_unordered = format_in(compare.function, type_).number, predicate[0] in "ut"
        holds = _RELATIONS.get(predicate[1:], lambda *_: predicate in ("ord", "true"))

        def compare_floats(a: int, b: int) -> int:
            x, y = number(a), number(b)
            return int(if_unordered if x != x or y != y else holds(x, y))

        return compare_floats

    def _address(self, address: GetElementPtr | Expression) -> Operation:
        pointer, indices = scalar_type(address.type), address.operands[1:]
        assert isinstance(pointer, PointerType)
        assert address.element_type
        indices = tuple(map(_lane_of_splat, indices))
        constant, scales = linear_offset(self._layout, pointer.space, address.element_type, indices)
        mask = (1 << self._layout.bits(pointer)) - 1
        terms = [
            (indices.index(index), 1 << self._layout.bits(scalar_type(index.type)) - 1, scale)
            for index, scale in scales.items()
        ]

        def compute(base: int, *values: int) -> int:
            for position, sign, scale in terms:
                base += ((values[position] ^ sign) - sign) * scale
            return base + constant & mask

        return compute

    def _cast(self, opcode: str, from_: Type, to: Type, function: Function | None) -> Operation:
        bits, mask = self._layout.bits(from_), (1 << self._layout.bits(to)) - 1
        if isinstance(from_, PointerType) and isinstance(to, PointerType):
            old, new, spaces = from_.space, to.space, self._spaces
            return lambda pointer: spaces.from_generic(spaces.to_generic(pointer, old), new)
        if opcode == "sext":
            return lambda value: signed(value, bits) & mask
        if opcode in ("fptrunc", "fpext"):
            source, result = format_in(function, from_), format_in(function, to)
            return lambda value: result.bits(source.number(value))
        if opcode in ("uitofp", "sitofp"):
            format_, width = format_of(to), bits + (opcode == "uitofp")
            return lambda value: format_.bits(format_.rounded(Fraction(signed(value, width))))
        if opcode in ("fptoui", "fptosi"):
            number, undefined = format_of(from_).number, self._encoding.undefined(to)
            least = -(mask + 1) // 2 if opcode == "fptosi" else 0
            return lambda value: (
                int(x) & mask if least - 1 < (x := number(value)) < least + mask + 1 else undefined
            )
        return lambda value: value & mask


def _lane_of_splat(index: Value) -> Value:
    """A struct's field may be given as a vector of equal numbers."""
    if isinstance(index, Expression) and index.opcode == "splat":
        return index.operands[0]
    if isinstance(index, Literal) and index.is_zero:
        return Integer(I32, 0)
    return index


def _picks(mask: Value) -> list[int | None]:
    """The lanes that a shuffle takes. None is undefined."""
    assert isinstance(mask.type, VectorType)
    lanes = (
        mask.operands if isinstance(mask, Aggregate) else [_lane_of_splat(mask)] * mask.type.count
    )
    return [lane.value if isinstance(lane, Integer) else None for lane in lanes]


def _extract(whole: Datum, indices: Sequence[int]) -> Datum:
    for index in indices:
        whole = whole[index]
    return whole


def _insert(whole: Datum, indices: Sequence[int], part: Datum) -> Datum:
    if not indices:
        return part
    at = indices[0]
    return (*whole[:at], _insert(whole[at], indices[1:], part), *whole[at + 1 :])
