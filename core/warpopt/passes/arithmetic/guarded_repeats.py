"""Divide once, where two branches on one condition do the same division.

Before:  if (%c) { %x = fdiv %a, %b }        After:  if (%c) { %x = fdiv %a, %b }
         ...                                         %kept = phi [%x, then], [poison, else]
         if (%c) { %y = fdiv %a, %b }                if (%c) { %y is %kept }

Inlining a helper twice leaves this. Neither division dominates the other, so LLVM keeps both. But
if the later arm runs, the condition held, and the earlier arm has run too.

Python's `n // d` and `n % d` each test `d` for zero. The later of such a pair moves up to the
earlier, where codegen gets both from one division.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from warpopt.analysis.dominators import dominators
from warpopt.analysis.graphs import reachable_from
from warpopt.ir import (
    Binary,
    Block,
    Builder,
    Cast,
    Function,
    Instruction,
    Literal,
    Module,
    Value,
    poison,
)
from warpopt.ir.search import instructions_of, may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId

_DIVISIONS = ("fdiv", "frem", "udiv", "sdiv", "urem", "srem")
_PARTNERS = {"udiv": "urem", "urem": "udiv", "sdiv": "srem", "srem": "sdiv"}
_MAX_EARLIER = 4  # The latest arms of a condition that are tried.

_Guard = tuple[Value, int]  # A condition, and the place of an arm among the branch's successors.


@dataclass(frozen=True)
class ReuseGuardedDivisions(ModulePass):
    """Reuse a division that an earlier branch on the same condition has done."""

    name = "reuse-guarded-divisions"
    spends_registers = True  # The quotient is held between the branches.

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, *(f" {d} " for d in _DIVISIONS)):
                continue
            for earlier, later in list(_pairs_of_arms(function)):
                for first, again in _repeats(earlier, later):
                    message = "An earlier branch on the same condition has done this division."
                    context.remarks.passed(RemarkId.DIVISION_REUSED, again, message)
                    context.request_cleanup(function)
                    again.replace_with(_after_join(_with_opcode(first, again.opcode)))


def _pairs_of_arms(function: Function) -> Iterator[tuple[Block, Block]]:
    """Of blocks that divide. Whenever the second runs, the first has run and has been left."""
    tree = dominators(function)
    dividing = {each.block for opcode in _DIVISIONS for each in instructions_of(function, opcode)}
    arms: dict[_Guard, list[Block]] = {}
    for arm in (block for block in tree.order if block in dividing):
        if guard := _guard(arm):
            alike = arms.setdefault(guard, [])
            for earlier in alike[-_MAX_EARLIER:]:
                if tree.block_dominates(earlier.successors[0], arm):
                    yield earlier, arm
            if _rejoins(arm):
                alike.append(arm)


def _guard(arm: Block) -> _Guard | None:
    if len(arm.predecessors) != 1:
        return None
    [head] = arm.predecessors
    if head.terminator.opcode != "br" or len(set(head.successors)) != 2:
        return None
    return head.terminator.operands[0], head.successors.index(arm)


def _rejoins(arm: Block) -> bool:
    """Whether it leads to one block, which its branch alone reaches, and only once."""
    if arm.terminator.opcode != "br" or len(arm.successors) != 1:
        return False
    tree, [head], [join] = dominators(arm.function), arm.predecessors, arm.successors
    if tree.parent(join) is not head:
        return False
    between = reachable_from(join.predecessors, lambda b: [] if b is head else b.predecessors)
    return join not in between


def _repeats(earlier: Block, later: Block) -> list[tuple[Instruction, Instruction]]:
    """The divisions of the later block that equal or complete one of the earlier, each after it."""
    firsts: dict[Hashable, Instruction] = {}
    twins: dict[Value, Instruction] = {}
    partners: dict[Value, Instruction] = {}

    def operand(value: Value) -> Hashable:
        return repr(value) if isinstance(value, Literal) else twins.get(value, value)

    for at in (*earlier, *later):
        if isinstance(at, Binary | Cast) or at.opcode == "fneg":
            precision = at.metadata.get("fpmath")
            key = (at.type, at.flags, precision, *map(operand, at.operands))
            twins[at] = firsts.setdefault((at.opcode, key), at)
            partners[at] = firsts.get((_PARTNERS.get(at.opcode), key), at)
    found = []
    for at in (at for at in later if at.opcode in _DIVISIONS and _is_costly(at)):
        first = twins[at] if twins[at].block is earlier else partners[at]
        if first.block is earlier:
            found.append((first, at))
    return found


def _with_opcode(division: Instruction, opcode: str) -> Instruction:
    """Itself, or else its partner, which is defined for just the same operands."""
    if division.opcode == opcode:
        return division
    dividend, divisor = division.operands
    return Builder.after(division).binary(opcode, dividend, divisor, f"{division.name}.partner")


def _is_costly(division: Instruction) -> bool:
    """An integer division by a constant is only a multiplication."""
    return division.opcode.startswith("f") or not isinstance(division.operands[1], Literal)


def _after_join(value: Instruction) -> Value:
    [join] = value.block.successors
    incoming = [(value if p is value.block else poison(value.type), p) for p in join.predecessors]
    return Builder.before(next(iter(join))).phi(value.type, incoming, f"{value.name}.kept")
