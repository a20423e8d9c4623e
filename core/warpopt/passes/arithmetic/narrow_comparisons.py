"""Compare in 32 bits the 64-bit integers that fit in them.

Before:  %c = icmp ult i64 (and %x, 255), %small
After:   %c = icmp ult i32 (trunc (and %x, 255)), (trunc %small)

A 64-bit integer is two registers, so its low half is free. ptxas compares the high halves even
where both are zero.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.dominators import dominators
from warpopt.analysis.loops import loop_info
from warpopt.analysis.ranges import Range, range_at
from warpopt.ir import I64, Builder, Compare, Function, Module
from warpopt.ir.search import instructions_of, may_hold
from warpopt.passes.arithmetic.operations import low_half
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx

_SPELLINGS = [f"{predicate} i64 " for predicate in ("eq", "ne", "lt", "le", "gt", "ge")]
_SIGNED, _UNSIGNED = Range.of_width(32), Range(0, (1 << 32) - 1)


@dataclass(frozen=True)
class NarrowComparisons(ModulePass):
    """Compare in 32 bits the 64-bit integers that fit in them."""

    name = "nvptx-narrow-comparisons"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, *_SPELLINGS):
                continue
            if count := sum(map(_narrow, _wide_comparisons(function))):
                message = f"Narrowed {counted(count, 'comparison')} from 64 bits to 32."
                context.remarks.passed(RemarkId.COMPARISONS_NARROWED, function, message)


def _wide_comparisons(function: Function) -> list[Compare]:
    return [
        each
        for each in instructions_of(function, "icmp")
        if isinstance(each, Compare) and each.operands[0].type == I64
        if dominators(function).is_reachable(each.block) and not _may_count_a_loop(each)
    ]


def _narrow(compare: Compare) -> bool:
    """Sign extension keeps both orders. Under zero extension, both are the unsigned one."""
    left, right = (range_at(operand, compare.block) for operand in compare.operands)
    predicate = compare.predicate
    if not _SIGNED.covers(left.join(right)):
        if not _UNSIGNED.covers(left.join(right)):
            return False
        predicate = predicate.replace("s", "u")
    builder = Builder.before(compare)
    low, other = (low_half(builder, operand) for operand in compare.operands)
    compare.replace_with(builder.icmp(predicate, low, other, compare.name))
    return True


def _may_count_a_loop(compare: Compare) -> bool:
    """Codegen rewrites a loop's counters, and would keep one more for a narrow exit test."""
    loop = loop_info(compare.function).loop_of(compare.block)
    return loop is not None and any(block not in loop for block in compare.block.successors)
