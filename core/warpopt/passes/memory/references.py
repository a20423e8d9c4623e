"""Keep what a reference says about its alignment when its function is inlined.

Before:  define float @f(ptr noundef align 16 %q)    ; loads %q[k], each with `align 4`
After:   the same, opening with
         call void @llvm.assume(i1 true) [ "align"(ptr %q, i64 16) ]

The inliner drops a parameter's attributes, but not an assumption, and LLVM's pipeline gives each
access the alignment that follows from it. A misaligned `align` argument is only poison, whereas a
false assumption is undefined behaviour, so the parameter must be `noundef` too.

An assumption is also a use, which keeps values alive and which analyses must see through. So one is
made only where an access would know less, and it is dropped once LLVM's pipeline has run.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.addresses import step
from warpopt.analysis.graphs import reachable_from
from warpopt.ir import (
    I1,
    I64,
    VOID,
    Alloca,
    Argument,
    Attributes,
    Builder,
    Call,
    Instruction,
    Integer,
    Load,
    MemoryInstruction,
    Module,
    PointerType,
    Store,
    Value,
    common_alignment,
    erase_unused_addresses,
)
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, Later, ModulePass
from warpopt.remarks import RemarkId

_ASSUME = "llvm.assume"
_OURS = '"warpopt-reference"'  # An attribute that tells our assumptions from the user's.


@dataclass(frozen=True)
class AssumeReferenceAlignment(ModulePass):
    """State a reference's alignment as an assumption, which survives inlining."""

    name = "assume-reference-alignment"
    is_local = True

    def run(self, module: Module, context: Context) -> None:
        if Later.INLINING not in context.later:
            return
        for function in module.definitions:
            if function.is_kernel or function.is_frozen or "noinline" in function.attributes:
                continue
            for argument in function.arguments:
                alignment = _promised_alignment(argument, context.target.widest_access)
                if alignment and _is_lost(argument, alignment, context.target.widest_access):
                    _assume(argument, alignment)
                    message = f"Parameter {argument.position + 1} stays aligned to {alignment}"
                    context.remarks.passed(
                        RemarkId.ALIGNMENT_KEPT, function, f"{message} bytes when inlined."
                    )


@dataclass(frozen=True)
class DropReferenceAssumptions(ModulePass):
    """Remove the assumptions that `assume-reference-alignment` made."""

    name = "drop-reference-assumptions"
    is_local = True
    is_required = True  # They may have been inlined into any function.

    def run(self, module: Module, context: Context) -> None:
        if _ASSUME not in module.globals:
            return
        if not any(_OURS in group for group in module.attribute_groups.values()):
            return
        for call in module.function(_ASSUME).calls():
            if _OURS in call.attributes:
                operands = call.operands
                call.erase()
                erase_unused_addresses(operands)


def _promised_alignment(argument: Argument, widest: int) -> int | None:
    """Of a reference to what is over-aligned, or to a pack that one access can move."""
    stated = argument.attributes
    if not isinstance(argument.type, PointerType) or "noundef" not in stated or "byval" in stated:
        return None
    alignment = stated.number("align") or 1
    if alignment >= widest:
        return widest
    is_pack = alignment > 1 and stated.number("dereferenceable") == alignment
    indexes = (f"{word} [" for word in ("getelementptr", "inbounds", "nuw"))
    return alignment if is_pack and may_hold(argument.function, *indexes) else None


def _is_lost(argument: Argument, alignment: int, widest: int) -> bool:
    """Whether some use would know less about an address than the parameter does."""
    layout = argument.function.module.layout
    starts: list[Value] = [argument]
    for pointer in reachable_from(starts, _derived_pointers):
        link = step(pointer, layout)
        if link and common_alignment(alignment, *link.scales.values()) < alignment:
            return True
        is_at_start = not link or not link.constant
        if alignment == widest and is_at_start and _is_used_unaligned(pointer, alignment):
            return True
    return False


def _derived_pointers(pointer: Value) -> list[Value]:
    """Also by way of a variable, since a front end keeps each parameter in one."""
    found: list[Value] = []
    for user, position in pointer.uses:
        if isinstance(user, Instruction) and user.opcode in ("getelementptr", "addrspacecast"):
            found.append(user)
        elif isinstance(user, Store) and position != Store.POINTER and _is_variable(user.pointer):
            found += (load for load in user.pointer.users if isinstance(load, Load))
    return found


def _is_variable(pointer: Value) -> bool:
    if isinstance(pointer, Instruction) and pointer.opcode == "addrspacecast":
        pointer = pointer.operands[0]
    return isinstance(pointer, Alloca)


def _is_used_unaligned(pointer: Value, alignment: int) -> bool:
    """Whether it is accessed, passed or returned with no word of its alignment."""
    for user, position in pointer.uses:
        if isinstance(user, MemoryInstruction) and position == user.POINTER:
            stated: int | None = user.align
        elif isinstance(user, Call) and position < len(user.arguments):
            stated = user.argument_attributes[position].number("align")
        elif isinstance(user, Instruction) and user.opcode == "ret":
            stated = None
        else:
            continue
        if (stated or 1) < alignment:
            return True
    return False


def _assume(argument: Argument, alignment: int) -> None:
    function = argument.function
    assume, true = function.module.declare(_ASSUME, VOID, [I1]), Integer(I1, 1)
    first = next(each for each in function.entry if not isinstance(each, Alloca))
    call = Builder.before(first).call(assume, [true])
    call.bundles = (('"align"', 2),)
    call.set_operands((true, argument, Integer(I64, alignment), assume))
    call.attributes = Attributes([_OURS])
