"""Makes calls of the device runtime."""

from __future__ import annotations

from warpopt.analysis.callees.openmp import ALIGNED_BARRIER, THREAD_ID
from warpopt.analysis.calls import leading_to
from warpopt.analysis.openmp import ParallelRegion
from warpopt.ir import (
    I32,
    PTR,
    VOID,
    Attributes,
    Builder,
    Call,
    Function,
    Integer,
    Literal,
    Type,
    Value,
)

NULL = Literal(PTR, "null")
_BROKEN_BY_A_BARRIER = ("memory", "nosync", "nofree", "nocallback", "speculatable", "willreturn")


def call_runtime(builder: Builder, name: str, result: Type, *arguments: Value) -> Call:
    callee = builder.module.declare(name, result, (argument.type for argument in arguments))
    if "barrier" in name and "convergent" not in callee.attributes:
        callee.attributes = callee.attributes.plus("convergent", "nounwind")
    return builder.call(callee, arguments, "" if result == VOID else name.removeprefix("__kmpc_"))


def thread_id(builder: Builder) -> Value:
    return call_runtime(builder, THREAD_ID, I32)


def barrier(builder: Builder, name: str = ALIGNED_BARRIER) -> Call:
    return call_runtime(builder, name, VOID, NULL, Integer(I32, 0))  # The runtime ignores both.


def keep_together(region: ParallelRegion) -> None:
    """Say that all threads must start a region at one instruction, as clang does not.

    Else LLVM may copy the call into both arms of a guard, and its aligned barriers with it.
    """
    callee = region.call.callee
    assert isinstance(callee, Function)
    for function in (callee, *leading_to(region.call.function)):
        if "convergent" not in function.attributes:
            function.attributes = function.attributes.plus("convergent")


def admit_barriers(function: Function) -> None:
    """Take back what a function and its callers have promised, now that threads meet in it.

    That includes `noalias`: another thread's copy of such a pointer now writes the same memory.
    """

    def admitting(attributes: Attributes) -> Attributes:
        kept = (
            each
            for each in attributes.minus(*_BROKEN_BY_A_BARRIER)
            if not each.startswith('"amdgpu-no-')
        )
        return Attributes(kept).minus('"amdgpu-agpr-alloc"').plus("convergent")

    for each in leading_to(function):
        each.attributes = admitting(each.attributes)
        for argument in each.arguments:
            argument.attributes = argument.attributes.minus("noalias")
        for call in each.calls():
            call.attributes = admitting(call.attributes)
            call.argument_attributes = tuple(a.minus("noalias") for a in call.argument_attributes)
        for at in each.instructions():
            if "noalias" in at.metadata:
                at.set_metadata("noalias", None)
