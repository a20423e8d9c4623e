"""Take a kernel's aggregate argument in memory, where it is spilled only to get an address.

Before:  define ptx_kernel void @k({ [8 x i32], ptr } %s) {
           store { [8 x i32], ptr } %s, ptr %slot
After:   define ptx_kernel void @k(ptr byval({ [8 x i32], ptr }) align 8 %s) {
           call void @llvm.memcpy(ptr %slot, ptr %s, i64 40, i1 false)

The host passes the same bytes at the same place either way. On AMDGPU the form is `byref`. The
spill is now a copy of a parameter, which `forward-param-copies` removes.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.addresses import decompose
from warpopt.analysis.pointer_uses import PointerAnalysis
from warpopt.ir import (
    Alloca,
    Argument,
    ArrayType,
    Attributes,
    Builder,
    Member,
    Module,
    PointerType,
    Store,
    StructType,
    Type,
    Value,
    common_alignment,
    member_type,
    poison,
)
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx, Space
from warpopt.wording import parameter_named


@dataclass(frozen=True)
class AggregateArgsInMemory(ModulePass):
    """Take a kernel's aggregate argument in memory, where it is spilled only to get an address."""

    name = "aggregate-args-in-memory"

    def run(self, module: Module, context: Context) -> None:
        analysis = context.analyses.pointer_uses
        for kernel in module.kernels:
            for argument in kernel.arguments:
                is_aggregate = isinstance(argument.type, StructType | ArrayType)
                if not (is_aggregate and _is_spilled(argument, analysis)):
                    continue
                what = parameter_named(argument)
                if reason := _obstacle(argument):
                    message = f"Each thread spills {what} to its stack, because {reason}."
                    context.remarks.missed(RemarkId.AGGREGATE_KEPT, kernel, message, fix=None)
                else:
                    _move_to_memory(argument, context)
                    context.remarks.passed(
                        RemarkId.AGGREGATE_IN_MEMORY, kernel, f"Takes {what} in memory."
                    )


def _is_spilled(value: Value, analysis: PointerAnalysis) -> bool:
    """Whether it, or a member, is stored to a stack object that cannot be kept in registers."""
    for user in value.users:
        if isinstance(user, Member) and user.opcode == "extractvalue":
            if _is_spilled(user, analysis):
                return True
        elif isinstance(user, Store) and user.value is value:
            slot = decompose(user.pointer, user.function.module.layout).base
            if isinstance(slot, Alloca):
                uses = analysis.uses_of(slot)
                if any(
                    read.is_call or not read.extent or read.instruction.opcode == "call"
                    for read in uses.reads
                ):
                    return True
    return False


def _obstacle(argument: Argument) -> str | None:
    kernel, layout = argument.function, argument.function.module.layout
    if kernel.is_frozen:
        return "the kernel is marked optnone"
    if kernel.calls():
        return "the kernel is called as a function"
    if argument.attributes.minus("noundef"):
        return f"it is marked `{argument.attributes}`"
    if (
        not layout.size(argument.type)
        or layout.alignment(argument.type) > Nvptx.max_parameter_alignment
    ):
        return "its layout would change"
    return None


def _move_to_memory(argument: Argument, context: Context) -> None:
    kernel, type_ = argument.function, argument.type
    align = kernel.module.layout.alignment(type_)
    is_byval = isinstance(context.target, Nvptx)
    stand_in = Value(type_)
    argument.replace_uses(stand_in)
    argument.type = PointerType(Space.GENERIC if is_byval else Space.CONSTANT)
    argument.attributes = Attributes(
        [f"{'byval' if is_byval else 'byref'}({type_})", f"align {align}"]
    )
    kernel.attributes = kernel.attributes.allowing("argmem", "read")
    _read_instead(stand_in, argument, 0, align)
    context.request_cleanup(kernel)


def _read_instead(value: Value, base: Argument, offset: int, align: int) -> None:
    """Replace the uses of a value with reads of the bytes at an offset."""
    layout, known = base.function.module.layout, common_alignment(align, offset)
    is_aggregate = isinstance(value.type, StructType | ArrayType)
    for user in value.users if is_aggregate else ():
        if isinstance(user, Member) and user.opcode == "extractvalue":
            at = offset
            type_: Type = value.type
            for index in user.indices:
                assert isinstance(type_, StructType | ArrayType)
                at, type_ = at + layout.offset(type_, index), member_type(type_, index)
            _read_instead(user, base, at, align)
            user.erase()
        elif isinstance(user, Store) and user.is_simple:
            builder = Builder.before(user)
            source = builder.offset(base, offset, f"{base.name}.at")
            builder.memcpy(user.pointer, user.align, source, known, layout.store_size(value.type))
            user.erase()
    if value.uses:
        entry = Builder.at_entry(base.function)  # Anew: the first instruction may have gone.
        source = entry.offset(base, offset, f"{base.name}.at")
        value.replace_uses(
            entry.load(value.type, source, known, value.name or f"{base.name}.value")
        )
    else:
        value.replace_uses(poison(value.type))  # In debug records.
