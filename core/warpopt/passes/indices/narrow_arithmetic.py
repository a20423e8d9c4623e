"""Divide and convert in 32 bits the 64-bit integers that fit in them.

Before:  %q = sdiv i64 %small, %other
         %f = uitofp i64 %small to float
After:   %q = zext (udiv i32 (trunc %small), (trunc %other))
         %f = uitofp i32 (trunc %small) to float

A 64-bit integer is two registers, so its low half is free. The ranges may come from branches, of
which codegen knows nothing. Products stay wide: a cast would keep codegen from deriving
`(i + 1) * n` from `i * n`.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.dominators import dominators
from warpopt.analysis.ranges import Range, range_at
from warpopt.ir import I64, Builder, Instruction, Module, Value
from warpopt.ir.search import instructions_of, may_hold
from warpopt.passes.arithmetic.operations import DIVISIONS, low_half
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx

_CONVERSIONS = ("uitofp", "sitofp")
_OPCODES = (*DIVISIONS, *_CONVERSIONS)
_FLAGS = ("", " exact", " nneg")
_SPELLINGS = [f"{opcode}{flags} i64 " for opcode in _OPCODES for flags in _FLAGS]
_UNSIGNED = Range(0, (1 << 32) - 1)


@dataclass(frozen=True)
class NarrowArithmetic(ModulePass):
    """Divide and convert in 32 bits the 64-bit integers that fit in them."""

    name = "nvptx-narrow-arithmetic"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, *_SPELLINGS):
                continue
            wide = [
                each
                for opcode in _OPCODES
                for each in instructions_of(function, opcode)
                if each.operands[0].type == I64 and dominators(function).is_reachable(each.block)
            ]
            if count := sum(map(_narrow, wide)):
                message = f"Narrowed {counted(count, 'operation')} from 64 bits to 32."
                context.remarks.passed(RemarkId.ARITHMETIC_NARROWED, function, message)


def _narrow(at: Instruction) -> bool:
    if not all(_fits(operand, at) for operand in at.operands):
        return False
    builder = Builder.before(at)
    halves = [low_half(builder, operand) for operand in at.operands]
    if at.opcode in _CONVERSIONS:
        at.replace_with(builder.cast("uitofp", halves[0], at.type, at.name))
    else:
        result = builder.binary(f"u{at.opcode[1:]}", halves[0], halves[1], f"{at.name}.low")
        at.replace_with(builder.cast("zext", result, I64, at.name))
    return True


def _fits(value: Value, at: Instruction) -> bool:
    return _UNSIGNED.covers(range_at(value, at.block))
