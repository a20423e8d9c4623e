"""Let codegen step one pointer through an unrolled loop whose stride is a product.

Before:         %stride = mul i64 %threads, %blocks
         loop:  %i.1 = add i64 %i, %stride
                %i.2 = add i64 %i.1, %stride
After:          %whole = freeze i64 %stride
         loop:  %i.1 = add i64 %i, %whole
                %i.2 = add i64 %i.1, %whole

Loop strength reduction reaches each address from the one before it only if it finds their distance
cheap. It takes a product apart, and judges it dear though it is computed already. It then keeps a
base in two registers for each access of the unrolled loop. It does not look into a `freeze`.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.dominators import dominators
from warpopt.analysis.graphs import reachable_from
from warpopt.analysis.loops import Loop, loop_info
from warpopt.analysis.unrolling import back_branches
from warpopt.ir import I64, Builder, Instruction, Integer, MemoryInstruction, Module, Use, Value
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, Later, ModulePass
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx

_LINEAR = ("getelementptr", "addrspacecast", "inttoptr", "add", "or", "mul", "shl")
_SCALING = ("zext", "sext", "shl", "mul")
_FEWEST_USES = 3  # With fewer, the bases take no more registers than a pointer and its stride.


@dataclass(frozen=True)
class StepPointers(ModulePass):
    """Have codegen step a pointer through an unrolled loop whose stride is a product."""

    name = "nvptx-step-pointers"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        if Later.RESHAPING in context.later:
            return  # InstCombine would fold the `freeze`.
        for function in module.definitions:
            has_parts = may_hold(function, " = phi i64 ") and may_hold(function, " = mul ")
            if has_parts and not function.is_frozen:
                for loop in loop_info(function).loops:
                    for stride, uses in _strides(loop).items():
                        _hide_factors(stride, uses, loop, context)


def _strides(loop: Loop) -> dict[Value, list[Use]]:
    """The products by which the addresses of an innermost loop advance, with those uses."""

    def sources(value: Value) -> list[Value]:
        is_linear = isinstance(value, Instruction) and value.opcode in _LINEAR
        operands = value.operands if isinstance(value, Instruction) and is_linear else ()
        return [operand for operand in operands if not loop.is_invariant(operand)]

    body = [] if loop.children else loop.instructions()
    pointers = [at.pointer for at in body if isinstance(at, MemoryInstruction)]
    found: dict[Value, list[Use]] = {}
    for link in reachable_from([p for p in pointers if not loop.is_invariant(p)], sources):
        if isinstance(link, Instruction) and link.opcode in ("add", "mul") and link.type == I64:
            for position, operand in enumerate(link.operands):
                if loop.is_invariant(operand) and _is_product(operand):
                    found.setdefault(operand, []).append(Use(link, position))
    return {
        stride: [use for use in stride.uses if not loop.is_invariant(use.user)]
        for stride, uses in found.items()
        if len(uses) >= _FEWEST_USES and _advances(uses)
    }


def _is_product(value: Value) -> bool:
    """Of two numbers that are not constants. It may be scaled or extended."""
    while isinstance(value, Instruction) and value.opcode in _SCALING:
        if value.opcode == "mul" and not isinstance(value.operands[1], Integer):
            return True
        value = value.operands[0]
    return False


def _advances(uses: list[Use]) -> bool:
    """Whether it multiplies, or is added again and again. An offset is added once to each."""
    users = {use.user for use in uses}
    return any(
        isinstance(user, Instruction)
        and (user.opcode == "mul" or users.intersection(user.operands))
        for user in users
    )


def _hide_factors(stride: Value, uses: list[Use], loop: Loop, context: Context) -> None:
    builder = Builder.before(dominators(loop.header.function).parent(loop.header).terminator)
    whole = builder.insert(Instruction("freeze", I64, (stride,)), f"{stride.name}.whole")
    for use in uses:
        if isinstance(use.user, Instruction) and use.user.opcode != "phi":
            use.set(whole)
    message = "The loop reaches each address from the one before it."
    context.remarks.passed(RemarkId.POINTERS_STEPPED, back_branches(loop)[0], message)
