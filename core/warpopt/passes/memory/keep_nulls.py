"""Keep generic a pointer that is either null or shared, if it escapes.

Before:  %p = select i1 %c, ptr %shared, ptr null
         call void @f(ptr %p)
After:   %null = freeze ptr null
         %p = select i1 %c, ptr %shared, ptr %null

Codegen would move the choice into shared space, null included, and convert it back for the call.
PTX leaves that undefined for an address outside the space. On sm_90, null comes back as the start
of the shared window. Codegen does not look through a `freeze`. The same goes for local and
constant pointers.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.ir import PTR, Builder, Function, Instruction, Module
from warpopt.ir.search import instructions_of, may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.memory.stray_pointers import is_number, may_lose_its_number
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx


@dataclass(frozen=True)
class KeepNulls(ModulePass):
    """Stop codegen from moving a null into shared, local or constant space and back."""

    name = "nvptx-keep-nulls"
    target = Nvptx
    is_required = True

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            for choice in _choices(function):
                if may_lose_its_number(choice, module.layout):
                    message = "This pointer stays generic, since it may be null when it escapes."
                    context.remarks.passed(RemarkId.NULL_KEPT, choice, message)
                    _hide_numbers(choice)


def _choices(function: Function) -> list[Instruction]:
    if not may_hold(function, "null", "inttoptr ("):
        return []
    found = (*instructions_of(function, "phi"), *instructions_of(function, "select"))
    return [choice for choice in found if choice.type == PTR]


def _hide_numbers(choice: Instruction) -> None:
    """One `freeze` for each: a phi must have one value for all the edges from a block."""
    builder = Builder.before(next(iter(choice.function.entry)))
    numbers = {each.reference: each for each in choice.operands if is_number(each)}
    hidden = {
        text: builder.insert(Instruction("freeze", PTR, (number,)), "null")
        for text, number in numbers.items()
    }
    choice.set_operands([hidden[o.reference] if is_number(o) else o for o in choice.operands])
