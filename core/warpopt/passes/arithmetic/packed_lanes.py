"""Compute PTX's SIMD video instructions on whole words.

Before:  %r = call i32 asm "vadd4.u32.u32.u32 $0,$1,$2,$3;"(%a, %b, 0)
After:   %r = ((%a & 0x7f7f7f7f) + (%b & 0x7f7f7f7f)) ^ ((%a ^ %b) & 0x80808080)

clang's headers spell `__vadd4` and its kin so. Of these instructions, today's GPUs have only the
unsigned `vabsdiff4`; for the others, ptxas takes each word apart. The formulas here work on all
lanes at once, and keep carries from crossing by leaving out each lane's top bit. A *verdict* is a
word that has a truth value in each lane's top bit, and anything in the others.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from warpopt.ir import (
    I32,
    Builder,
    Call,
    InlineAsm,
    Instruction,
    Integer,
    IntType,
    Module,
    Value,
    VectorType,
)
from warpopt.ir.search import inline_asm_calls
from warpopt.passes.arithmetic.operations import call_intrinsic
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx
from warpopt.targets.nvptx.inline_asm import read_inline_ptx

_KNOWN = re.compile(
    r"""v(add|sub)[24] (\.[su]32)\2\2 (\.sat)?
      | v(min|max|avrg)[24] (\.[su]32)\5\5
      | vabsdiff2 (\.[su]32)\6\6 (\.sat|\.add)?
      | vabsdiff4 \.s32\.s32\.s32 (?:\.sat|\.add)?
      | vset[24] (\.[su]32)\8 \.(eq|ne|lt|le|gt|ge)""",
    re.VERBOSE,
)
_PAIR = VectorType(2, IntType(16))
_SIGN_SELECTORS = {8: 0xBA98, 16: 0xBB99}  # Have `prmt` fill each lane with its top bit.


@dataclass(frozen=True)
class ExpandVideoAsm(ModulePass):
    """Replace inline asm for SIMD video instructions by arithmetic on whole words."""

    name = "nvptx-expand-video-asm"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        assert isinstance(context.target, Nvptx)
        has_pairs = context.target.generation >= 90 and context.target.ptx_version >= 80
        for call, asm in inline_asm_calls(module, lambda asm: bool(_instruction(asm))):
            if call.function.is_frozen or any(v.type != I32 for v in (call, *call.arguments)):
                continue
            name = _instruction(asm)
            message = f"`{name}` is computed on whole words, since the GPU lacks it."
            context.remarks.passed(RemarkId.VIDEO_ASM_EXPANDED, call, message)
            call.replace_with(_expand(call, name, has_pairs))


def _instruction(asm: InlineAsm) -> str:
    """Its full name, if the asm is one known instruction on all lanes in order. Otherwise ""."""
    ptx = read_inline_ptx(asm)
    if ptx is None or ptx.is_volatile or ptx.clobbers_memory or len(ptx.statements) != 1:
        return ""
    [statement] = ptx.statements
    name = ".".join((statement.opcode, *statement.modifiers))
    is_plain = statement.operands == ("$0", "$1", "$2", "$3") and statement.guard is None
    is_on_words = (ptx.outputs, ptx.inputs) == (("r",), ("r", "r", "r"))
    return name if is_plain and is_on_words and _KNOWN.fullmatch(name) else ""


def _expand(call: Call, name: str, has_pairs: bool) -> Value:
    opcode, type_, *_, last = name.split(".")
    builder = Builder.before(call)
    lanes = _Lanes(builder, 32 // int(opcode[-1]), type_ == "s32", has_pairs)
    a, b = (_Word(builder, _frozen(builder, each)) for each in call.arguments[:2])
    match opcode[1:-1], last:
        case "add", _:
            result = lanes.saturated_sum(a, b) if last == "sat" else lanes.sum(a, b)
        case "sub", _:
            result = lanes.saturated_difference(a, b) if last == "sat" else lanes.difference(a, b)
        case "avrg", _:
            result = lanes.average(a, b)
        case "set", _:
            result = (lanes.compare(last, a, b) & lanes.tops) >> lanes.bits - 1
        case "absdiff", "sat" if lanes.is_signed:
            distance = lanes.distance(a, b)
            result = (distance | lanes.mask(distance)) & ~lanes.tops
        case "absdiff", "add":
            result = lanes.total_distance(a, b, _Word(builder, call.arguments[2]))
        case "absdiff", _:
            result = lanes.distance(a, b)
        case which, _:
            result = lanes.extreme(which, a, b)
    return result.value


def _frozen(builder: Builder, operand: Value) -> Value:
    """A formula reads an operand several times, and must see one value even if it is undefined."""
    return builder.insert(Instruction("freeze", I32, (operand,)))


@dataclass(frozen=True)
class _Word:
    """An `i32` whose operators build instructions."""

    builder: Builder
    value: Value

    def _apply(self, opcode: str, other: _Word | int) -> _Word:
        right = Integer(I32, other) if isinstance(other, int) else other.value
        return _Word(self.builder, self.builder.binary(opcode, self.value, right))

    def __and__(self, other: _Word | int) -> _Word:
        return self._apply("and", other)

    def __or__(self, other: _Word | int) -> _Word:
        return self._apply("or", other)

    def __xor__(self, other: _Word | int) -> _Word:
        return self._apply("xor", other)

    def __add__(self, other: _Word | int) -> _Word:
        return self._apply("add", other)

    def __sub__(self, other: _Word | int) -> _Word:
        return self._apply("sub", other)

    def __rshift__(self, other: int) -> _Word:
        return self._apply("lshr", other)

    def __invert__(self) -> _Word:
        return self ^ -1


class _Lanes:
    """Arithmetic on words that hold lanes of one width and signedness."""

    def __init__(self, builder: Builder, bits: int, is_signed: bool, has_pairs: bool) -> None:
        self._builder, self.bits, self.is_signed = builder, bits, is_signed
        self._is_native = has_pairs and bits == 16  # For sums, minima and maxima.
        self.tops = sum(1 << top for top in range(bits - 1, 32, bits))

    def mask(self, verdict: _Word) -> _Word:
        """All ones in the lanes where it is true."""
        zero, selector = Integer(I32, 0), Integer(I32, _SIGN_SELECTORS[self.bits])
        filled = call_intrinsic(self._builder, "nvvm.prmt", verdict.value, zero, selector)
        return _Word(self._builder, filled)

    def sum(self, a: _Word, b: _Word) -> _Word:
        if self._is_native:
            return self._word(self._builder.binary("add", self._pair(a), self._pair(b)))
        return ((a & ~self.tops) + (b & ~self.tops)) ^ ((a ^ b) & self.tops)

    def difference(self, a: _Word, b: _Word) -> _Word:
        return self._low_difference(a, b) ^ (~(a ^ b) & self.tops)

    def saturated_sum(self, a: _Word, b: _Word) -> _Word:
        sum_ = self.sum(a, b)
        if self.is_signed:
            return self._choose(~(a ^ b) & (a ^ sum_), self._limit(a), sum_)
        return sum_ | self.mask((a & b) | ((a | b) & ~sum_))

    def saturated_difference(self, a: _Word, b: _Word) -> _Word:
        if not self.is_signed:
            return self.extreme("max", a, b) - b  # No lane borrows.
        difference = self.difference(a, b)
        return self._choose((a ^ b) & (a ^ difference), self._limit(a), difference)

    def average(self, a: _Word, b: _Word) -> _Word:
        """A half is rounded away from zero."""
        half = ((a ^ b) >> 1) & ~self.tops
        if not self.is_signed:
            return (a | b) - half
        floor = (((a ^ self.tops) & (b ^ self.tops)) + half) ^ self.tops
        return floor + ((a ^ b) & ((~floor & self.tops) >> self.bits - 1))

    def total_distance(self, a: _Word, b: _Word, start: _Word) -> _Word:
        if self.bits == 8:
            return self._byte_distance(".add", a, b, start.value)
        distance = self.distance(a, b)
        return (distance & 0xFFFF) + (distance >> 16) + start

    def distance(self, a: _Word, b: _Word) -> _Word:
        if self.bits == 8:
            return self._byte_distance("", a, b, Integer(I32, 0))
        high, low = self.extreme("max", a, b), self.extreme("min", a, b)
        return (high ^ self.tops) - (low ^ self.tops) if self.is_signed else high - low

    def extreme(self, which: str, a: _Word, b: _Word) -> _Word:
        if self._is_native:
            name = f"{'s' if self.is_signed else 'u'}{which}.v2i16"
            return self._word(call_intrinsic(self._builder, name, self._pair(a), self._pair(b)))
        return self._choose(self.compare("ge", a, b), *((a, b) if which == "max" else (b, a)))

    def compare(self, relation: str, a: _Word, b: _Word) -> _Word:
        """The verdict."""
        match relation:
            case "ne":
                return (((a ^ b) & ~self.tops) + (~self.tops)) | (a ^ b)
            case "ge":
                by_tops = ~a & b if self.is_signed else a & ~b
                return by_tops | (~(a ^ b) & self._low_difference(a, b))
            case "le":
                return self.compare("ge", b, a)
        return ~self.compare({"eq": "ne", "lt": "ge", "gt": "le"}[relation], a, b)

    def _byte_distance(self, option: str, a: _Word, b: _Word, third: Value) -> _Word:
        """Of signed bytes, by the GPU's instruction. Flipping their top bits adds 128 to each."""
        asm = InlineAsm(f'asm "vabsdiff4.u32.u32.u32{option} $0,$1,$2,$3;", "=r,r,r,r"')
        call = Call(I32, asm, ((a ^ self.tops).value, (b ^ self.tops).value, third))
        call.attributes = call.attributes.plus("nounwind", "memory(none)")
        return _Word(self._builder, self._builder.insert(call))

    def _low_difference(self, a: _Word, b: _Word) -> _Word:
        """Of all but the top bits. Each of those stays set unless its lane borrowed."""
        return (a | self.tops) - (b & ~self.tops)

    def _limit(self, a: _Word) -> _Word:
        """The signed number that is farthest from zero on the side of `a`."""
        return self.mask(a) ^ ~self.tops

    def _choose(self, verdict: _Word, yes: _Word, no: _Word) -> _Word:
        return no ^ ((yes ^ no) & self.mask(verdict))

    def _pair(self, word: _Word) -> Value:
        return self._builder.cast("bitcast", word.value, _PAIR)

    def _word(self, pair: Value) -> _Word:
        return _Word(self._builder, self._builder.cast("bitcast", pair, I32))
