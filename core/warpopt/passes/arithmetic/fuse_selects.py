"""Move a select off the path of a multiply-add, where InstCombine has put it there.

Before:  %t = select i1 %c, float (fneg %x), float %x        ; from `(c ? -1 : 1) * x + y`
         %r = fadd float %t, %y
After:   %sign = select i1 %c, float -1.0, float 1.0         ; shared by all that test %c
         %r = fma(%sign, %x, %y)

Before:  %r = select i1 %c, float (fsub %a, %product), float (fneg %product)
After:   %r = fsub float (select i1 %c, float %a, float -0.0), %product

Both are exact: a product with 1 needs no rounding, and -0.0 changes no sum.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from warpopt.ir import Binary, Builder, Function, Instruction, Literal, Module, Type, Value
from warpopt.ir.search import may_hold
from warpopt.passes.arithmetic.operations import denormal_mode
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted

_ADDENDS = (("fadd", 0), ("fadd", 1), ("fsub", 1))
_SUFFIXES = {"float": "f32", "double": "f64"}


@dataclass(frozen=True)
class FuseSelects(ModulePass):
    """Turn selects between a float and its negation, or between sums, into multiply-adds."""

    name = "fuse-selects"
    spends_registers = True  # ptxas then keeps more sums in flight.

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, " = fneg "):
                continue
            if not may_hold(function, " = select "):
                continue
            if made := _fuse_signs(function) + _fuse_addends(function):
                message = f"Turned {counted(len(made), 'select')} into multiply-adds."
                context.remarks.passed(RemarkId.SELECTS_FUSED, made[0], message)


class _SignedAddend(NamedTuple):
    select: Instruction
    sum: Instruction
    is_negative_if_true: bool


def _float_selects(function: Function) -> list[Instruction]:
    selects = (each for each in function.instructions() if each.opcode == "select")
    return [select for select in selects if str(select.type) in _SUFFIXES]


def _negated(value: Value) -> Value | None:
    return value.operands[0] if isinstance(value, Instruction) and value.opcode == "fneg" else None


def _signed_addend(select: Instruction) -> _SignedAddend | None:
    _, yes, no = select.operands
    if len(select.uses) != 1 or (_negated(yes) is not no and _negated(no) is not yes):
        return None
    [(sum_, position)] = select.uses
    if not isinstance(sum_, Binary) or (sum_.opcode, position) not in _ADDENDS:
        return None
    return _SignedAddend(select, sum_, (_negated(yes) is no) != (sum_.opcode == "fsub"))


def _fuse_signs(function: Function) -> list[Instruction]:
    """A sign costs a select of its own, so it pays from its second use in a block on."""
    groups: dict[object, list[_SignedAddend]] = {}
    sums: set[Instruction] = set()
    for addend in filter(None, map(_signed_addend, _float_selects(function))):
        if addend.sum not in sums and addend.sum.block is addend.select.block:
            sums.add(addend.sum)
            select = addend.select
            key = (select.block, select.operands[0], select.type, addend.is_negative_if_true)
            groups.setdefault(key, []).append(addend)
    made: list[Instruction] = []
    for group in (group for group in groups.values() if len(group) > 1):
        sign = _sign(group[0])
        made += (_multiply_add(addend, sign) for addend in group)
    return made


def _sign(addend: _SignedAddend) -> Value:
    select, if_true = addend.select, -1.0 if addend.is_negative_if_true else 1.0
    yes, no = (_constant(select.type, number) for number in (if_true, -if_true))
    return Builder.before(select).select(select.operands[0], yes, no, "sign")


def _multiply_add(addend: _SignedAddend, sign: Value) -> Instruction:
    select, sum_, type_ = addend.select, addend.sum, addend.sum.type
    _, yes, no = select.operands
    magnitude, negation = (no, yes) if _negated(yes) is no else (yes, no)
    other = sum_.operands[sum_.operands[0] is select]
    fma = sum_.function.module.declare(f"llvm.fma.{_SUFFIXES[str(type_)]}", type_, [type_] * 3)
    fused = Builder.before(sum_).call(fma, (sign, magnitude, other), sum_.name)
    sum_.replace_with(fused)
    select.erase()
    if isinstance(negation, Instruction) and not negation.is_used:
        negation.erase()
    return fused


def _fuse_addends(function: Function) -> list[Instruction]:
    return list(filter(None, map(_select_addend, _float_selects(function))))


def _select_addend(select: Instruction) -> Instruction | None:
    """The product is otherwise computed twice: once fused, and once alone."""
    results, operands = denormal_mode(select.function, select.type)
    if operands != "ieee" and (operands != results or operands == "dynamic"):
        return None  # A subtraction may flush a product that the negation keeps.
    condition, *arms = select.operands
    for difference, negation in (arms, arms[::-1]):
        product = _negated(negation)
        if not (isinstance(product, Binary) and product.opcode == "fmul"):
            continue
        if not (isinstance(difference, Binary) and difference.opcode == "fsub"):
            continue
        uses = (len(value.uses) for value in (product, difference, negation))
        if difference.operands[1] is not product or list(uses) != [2, 1, 1]:
            continue
        builder, zero = Builder.before(select), _constant(select.type, -0.0)
        yes, no = (difference.operands[0] if arm is difference else zero for arm in arms)
        merged = builder.binary("fsub", builder.select(condition, yes, no), product, select.name)
        merged.flags = ("contract",) if {"contract", "fast"}.intersection(difference.flags) else ()
        select.replace_with(merged)
        assert isinstance(negation, Instruction)
        difference.erase()
        negation.erase()
        return merged
    return None


def _constant(type_: Type, number: float) -> Literal:
    return Literal(type_, f"{number:e}")
