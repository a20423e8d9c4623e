"""Divide by a run-time value with a multiply, and compute its reciprocal only once.

Before:  loop:  %q = udiv i64 %n, %d
After:          %z = about 2^64 / %d
         loop:  %g = the high half of %n * %z
                %q = %g, plus 1 if %n - %g * %d >= %d

The result is exact for every operand: `reciprocals.py` has the proof. A reciprocal stands before
the outermost loop that leaves its divisor alone, or else at the first division, and serves all the
divisions that it dominates. It holds no division, so it is harmless on a path that never divides.

On NVPTX a dividend of up to 32 bits always gains, since ptxas corrects twice and provides for a
zero divisor. A wider one must share its reciprocal, to beat codegen's path for small operands. If
it has signs to see to, it keeps such a path of its own.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from warpopt.analysis.dominators import dominators
from warpopt.analysis.loops import Loop, loop_info
from warpopt.analysis.ranges import range_at
from warpopt.ir import (
    I8,
    I16,
    I32,
    I64,
    Argument,
    Block,
    Builder,
    Function,
    Instruction,
    Module,
    Value,
)
from warpopt.ir.search import may_hold
from warpopt.passes.arithmetic.operations import (
    DIVISIONS,
    integer_like,
    is_freeze,
    known_divisor,
    unfrozen,
    width,
)
from warpopt.passes.arithmetic.reciprocals import Bounds, Division, Divisor, is_wide
from warpopt.passes.base import Context, Later, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx, Target

_ENOUGH_SHARERS = 4  # Divisions, or rounds of a loop.
_GROUPS_TRIED = 8  # Of one divisor, in the search for a reciprocal that dominates a division.


@dataclass
class _Group:
    """Divisions by one value, whose reciprocal is to stand in front of `home`."""

    divisor: Value
    home: Instruction
    loop: Loop | None  # The one that it is hoisted out of.
    divisions: dict[Instruction, Division] = field(default_factory=dict)

    @property
    def wide(self) -> list[Instruction]:
        return [instruction for instruction, each in self.divisions.items() if is_wide(each)]


class _Fork(NamedTuple):
    branch: Instruction
    short: Block  # For operands from 0 to 2^32 - 1.
    long: Block


@dataclass(frozen=True)
class DivideByReciprocal(ModulePass):
    """Divide integers by a multiply, with one reciprocal for a loop or for several divisions."""

    name = "divide-by-reciprocal"
    spends_registers = True
    bold_options = MappingProxyType({"max-divisors": 16})

    max_divisors: int = 8  # Of 64 bits, whose reciprocals one loop may keep in registers.

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if Later.INLINING in context.later and not function.is_kernel:
                continue  # A caller may yet make the divisor a constant.
            if _may_divide(function) and (groups := self._choose(_groups(function), context)):
                _rewrite(groups, context)

    def _choose(self, groups: list[_Group], context: Context) -> list[_Group]:
        """Leaves each group the divisions that gain."""
        kept = Counter[Loop | None]()
        for group in groups:
            wide = group.wide
            dividends = {instruction.operands[0] for instruction in wide}
            is_shared = bool(group.loop) or len(dividends) >= _ENOUGH_SHARERS
            kept[group.loop] += bool(wide) and is_shared
            if wide and is_shared and kept[group.loop] > self.max_divisors:
                is_shared = False
                context.remarks.missed(
                    RemarkId.DIVISION_KEPT,
                    wide[0],
                    f"A 64-bit division stays: the reciprocals of {self.max_divisors} other "
                    "divisors take up registers already.",
                    fix=f"Use 32-bit operands, or raise `{self.name}.max-divisors`.",
                )
            narrow_gains = bool(group.loop) or isinstance(context.target, Nvptx)
            group.divisions = {
                instruction: division
                for instruction, division in group.divisions.items()
                if (is_shared if is_wide(division) else narrow_gains)
            }
        return [group for group in groups if group.divisions]


def _may_divide(function: Function) -> bool:
    is_free = not function.is_frozen and "strictfp" not in function.attributes
    return is_free and may_hold(function, *(f" = {opcode} " for opcode in DIVISIONS))


def _groups(function: Function) -> list[_Group]:
    tree, found = dominators(function), dict[Value, list[_Group]]()
    for instruction in (i for block in tree.order for i in block if _is_candidate(i)):
        divisor = unfrozen(instruction.operands[1])
        groups = found.setdefault(divisor, [])
        loop = _loop_to_leave(instruction, divisor)
        home = tree.parent(loop.header).terminator if loop else instruction
        recent = groups[-_GROUPS_TRIED:]
        group = next((g for g in recent if g.home is home or tree.dominates(g.home, home)), None)
        if group is None:
            groups.append(group := _Group(divisor, home, loop))
        group.loop = group.loop or loop
        group.divisions[instruction] = Division(
            instruction.opcode.endswith("rem"),
            _bounds(instruction.operands[0], instruction),
            _bounds(known_divisor(instruction), instruction),
        )
    return [group for groups in found.values() for group in groups]


def _is_candidate(instruction: Instruction) -> bool:
    """Codegen deals with a constant divisor."""
    if instruction.opcode not in DIVISIONS or instruction.type not in (I8, I16, I32, I64):
        return False
    divisor = unfrozen(instruction.operands[1])
    is_computed = isinstance(divisor, Instruction) and not divisor.is_terminator
    return is_computed or isinstance(divisor, Argument)


def _loop_to_leave(division: Instruction, divisor: Value) -> Loop | None:
    """The outermost one that never changes the divisor, if the division may run often enough."""
    innermost = loop_info(division.function).loop_of(division.block)
    around = innermost.and_outer() if innermost else ()
    loops = [loop for loop in around if loop.is_invariant(divisor)]
    rounds = sum(loop.max_trip_count() or _ENOUGH_SHARERS for loop in loops)
    return loops[-1] if rounds >= _ENOUGH_SHARERS else None


def _bounds(operand: Value, division: Instruction) -> Bounds:
    low, high = range_at(operand, division.block)
    if low >= 0:
        return Bounds(False, high)
    if division.opcode.startswith("s"):
        return Bounds(True, max(-low, high))
    return Bounds(False, (1 << width(operand)) - 1)


def _rewrite(groups: list[_Group], context: Context) -> None:
    results: dict[Instruction, Value] = {}
    frozen = {
        divisor: _freeze_once(divisor) for divisor in dict.fromkeys(g.divisor for g in groups)
    }
    for group in groups:
        results |= _expand(group, frozen[group.divisor], context.target)
        where = "ahead of the loop" if group.loop else "once"
        message = (
            f"A reciprocal, computed {where}, serves {counted(len(group.divisions), 'division')}."
        )
        context.remarks.passed(RemarkId.RECIPROCAL_USED, next(iter(group.divisions)), message)
    for division, result in results.items():  # Last, since one may be another's home or operand.
        division.replace_with(result)


def _expand(group: _Group, frozen: Value, target: Target) -> dict[Instruction, Value]:
    dividends = {each: _frozen_dividend(each) for each in group.divisions}
    forks = {
        instruction: _fork(instruction, dividends[instruction], frozen)
        for instruction, division in reversed(group.divisions.items())  # Each split moves little.
        if _wants_short_path(division, target)
    }
    home = forks[group.home].branch if group.home in forks else group.home
    divisor, results = Divisor(Builder.before(home), frozen, target), dict[Instruction, Value]()
    for instruction, division in group.divisions.items():
        builder, dividend = Builder.before(instruction), dividends[instruction]
        if fork := forks.get(instruction):
            short = divisor.divide_short(Builder.before(fork.short.terminator), dividend, division)
            long = divisor.divide(Builder.before(fork.long.terminator), dividend, division)
            results[instruction] = builder.phi(long.type, [(short, fork.short), (long, fork.long)])
        else:
            results[instruction] = divisor.divide(builder, dividend, division)
    return results


def _wants_short_path(division: Division, target: Target) -> bool:
    has_signs = division.dividend.may_be_negative or division.divisor.may_be_negative
    return has_signs and is_wide(division) and isinstance(target, Nvptx)


def _fork(division: Instruction, dividend: Value, divisor: Value) -> _Fork:
    """Two empty blocks, which meet again at the division."""
    head = division.block
    rest = head.split(division, "divided")
    long, short = (head.function.add_block(f"divide.{name}", head) for name in ("long", "short"))
    builder = Builder.before(jump := head.terminator)
    for block in (short, long):
        builder.at_end(block).branch(rest)
    both = builder.binary("or", dividend, divisor)
    upper = builder.binary("and", both, integer_like(both, -1 << 32))
    is_short = builder.icmp("eq", upper, integer_like(upper, 0))
    branch = builder.branch_if(is_short, short, long)
    jump.erase()
    return _Fork(branch, short, long)


def _frozen_dividend(division: Instruction) -> Value:
    dividend = division.operands[0]
    return dividend if is_freeze(dividend) else _freeze(Builder.before(division), dividend)


def _freeze_once(divisor: Value) -> Value:
    """Merges the freezes that it has already: code around a division relies on their choice."""
    others = [user for user in divisor.users if is_freeze(user)]
    if isinstance(divisor, Argument):
        frozen = _freeze(Builder.at_entry(divisor.function), divisor)
    else:
        assert isinstance(divisor, Instruction)
        frozen = _freeze(Builder.after(divisor), divisor)
    for other in others:
        other.replace_with(frozen)
    return frozen


def _freeze(builder: Builder, value: Value) -> Value:
    return builder.insert(Instruction("freeze", value.type, (value,)))
