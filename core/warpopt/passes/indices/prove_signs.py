"""Drop the wrap-around of an index that cannot be negative.

Before:  %i = phi i64 [ %thread, %entry ], [ %next, %loop ]
         %is_negative = icmp slt i64 %i, 0
         %offset = select i1 %is_negative, i64 %size, i64 0
         %next = add i64 %i, %threads
After:   %offset = select i1 false, i64 %size, i64 0
         %next = add nuw nsw i64 %i, %threads

Python counts a negative index from the end, so Numba tests each one. The proof comes from
`ranges`, which bounds a counter by its loop's count where LLVM cannot. A counter that is proved not
to wrap is marked so, and LLVM can then drop the tests in functions that it has yet to inline.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.dominators import dominators
from warpopt.analysis.loops import loop_info
from warpopt.analysis.numba import numba_functions
from warpopt.analysis.ranges import Range, range_at
from warpopt.ir import I32, I64, Function, Instruction, Integer, IntType, Module
from warpopt.passes.arithmetic.operations import width
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.indices.signs import is_sign_test, may_test_signs, result_if_natural
from warpopt.remarks import RemarkId, counted


@dataclass(frozen=True)
class ProveIndexSigns(ModulePass):
    """Drop the tests for a negative value from indices that cannot have one."""

    name = "prove-index-signs"

    def run(self, module: Module, context: Context) -> None:
        from_python = set(numba_functions(module))  # Their tests may be in a callee.
        for function in module.definitions:
            if function.is_frozen or not (function in from_python or may_test_signs(function)):
                continue
            steps, tests = _natural_steps(function), _idle_tests(function)
            for step in steps:
                step.flags = ("nuw", "nsw")
            if tests:
                message = f"Dropped {counted(len(tests), 'test')} for a negative index."
                context.remarks.passed(RemarkId.SIGN_TESTS_DROPPED, function, message)
                context.request_cleanup(function)
            for test in tests:
                assert isinstance(test.type, IntType)
                test.replace_with(Integer(test.type, result_if_natural(test)))


def _idle_tests(function: Function) -> list[Instruction]:
    return [
        test
        for block in dominators(function).order
        for test in filter(is_sign_test, block)
        if range_at(test.operands[0], block).low >= 0
    ]


def _natural_steps(function: Function) -> list[Instruction]:
    """The additions to counters that have neither a negative operand nor a negative sum."""
    found = []
    for loop in loop_info(function).loops:
        for phi, _, step, addition in loop.induction_variables():
            if phi.type in (I32, I64) and "nsw" not in addition.flags:
                natural = Range(0, Range.of_width(width(phi)).high)
                before, added = (range_at(value, addition.block) for value in (phi, step))
                if all(map(natural.covers, (before, added, before.plus(added)))):
                    found.append(addition)
    return found
