"""Decide where each by-value kernel parameter lives. It arrives in read-only parameter space.

In place:  every use is a load or a copy from it. The reads go to `addrspace(101)`.
Lent:      it is only read, but a call, phi or select needs a generic address. It is marked as a
           grid constant, so that all threads share the one object.
Copied:    it may be written, or its address is observed. Each thread gets its own on the stack.

Copying here, before codegen, also avoids a miscompile. Codegen takes every pointer loaded from a
parameter for a global one, even after the kernel has stored a shared address in that field.

Casts to parameter space are safe only until LLVM's optimizer reshapes their uses (see
`remove_param_casts`). So when it runs later, the reads stay generic, and codegen converts them.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.pointer_uses import PointerUses
from warpopt.ir import Builder, Instruction, MemoryIntrinsic, Module
from warpopt.passes.base import Context, Later, ModulePass
from warpopt.passes.byval.comparisons import uses_without_comparisons
from warpopt.passes.byval.parameters import (
    PARAM_POINTER,
    Obstacle,
    Parameter,
    byval_parameters,
    can_lend,
    escape_obstacle,
    has_param_casts,
    is_read_in_place,
    lending_obstacle,
    move_to_space,
    remove_param_casts,
)
from warpopt.remarks import RemarkId, describe
from warpopt.targets import Nvptx, Space


@dataclass(frozen=True)
class LowerArgs(ModulePass):
    """Read each by-value kernel parameter in place, lend it as a grid constant, or copy it."""

    name = "nvptx-lower-args"
    is_required = True
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        analysis = context.analyses.pointer_uses
        for kernel in module.kernels:
            parameters = byval_parameters(kernel)
            uses = [uses_without_comparisons(p.argument, analysis) for p in parameters]
            cast = [each for each in uses if has_param_casts(each)]
            if cast and not (_may_cast(context) and all(map(is_read_in_place, cast))):
                if not remove_param_casts(kernel):
                    message = (
                        "A pointer into parameter space is used in a way that is not understood."
                    )
                    context.remarks.missed(RemarkId.PARAM_NOT_LOWERED, kernel, message, fix=None)
                    continue
                uses = [uses_without_comparisons(p.argument, analysis) for p in parameters]
            for parameter, each in zip(parameters, uses, strict=True):
                if parameter.argument.uses:
                    _lower(parameter, each, context)


def _may_cast(context: Context) -> bool:
    return Later.RESHAPING not in context.later


def _lower(parameter: Parameter, uses: PointerUses, context: Context) -> None:
    kernel, remarks = parameter.function, context.remarks
    if is_read_in_place(uses):
        _read_in_place(parameter, uses, context)
        remarks.passed(RemarkId.PARAM_READ_IN_PLACE, kernel, f"Reads {parameter} in place.")
    elif obstacle := _obstacle(parameter, uses, context):
        slot = parameter.copy_to_stack(uses, from_param_space=_may_cast(context))
        context.request_cleanup(kernel)
        message = f"Each thread copies {parameter} to its stack, because {obstacle.reason}."
        remarks.missed(RemarkId.PARAM_COPIED, obstacle.at, message, obstacle.fix, slot)
    else:
        parameter.lend()
        user = _needs_address(uses)
        message = f"Lends {parameter} to {describe(user)} as a grid constant, with no copy."
        remarks.passed(RemarkId.PARAM_LENT, user, message)


def _obstacle(parameter: Parameter, uses: PointerUses, context: Context) -> Obstacle | None:
    """Say why a parameter whose address is needed cannot be lent, or return None if it can."""
    is_promised = parameter.is_lent and can_lend(context.target)
    for write in uses.writes:
        # A promise excuses what may write it, but not what does.
        if not is_promised or not (write.is_call or uses.mixed_at):
            verb = "may be written" if write.is_call or uses.mixed_at else "is written"
            return Obstacle(
                write.instruction,
                f"it {verb} by {describe(write.instruction)}",
                "Copy the fields that change into local variables, and leave the parameter const.",
            )
    if is_promised:
        return None
    if obstacle := escape_obstacle(uses):
        promise = " If nothing writes it, declare it `const __grid_constant__`."
        fix = obstacle.fix + promise if can_lend(context.target) else obstacle.fix
        return Obstacle(obstacle.at, obstacle.reason, fix.strip())
    return None if can_lend(context.target) else lending_obstacle(_needs_address(uses))


def _needs_address(uses: PointerUses) -> Instruction:
    calls = [access.instruction for access in uses.accesses if access.is_call]
    escapes = [uses.escape.instruction] if uses.escape else []
    return [*calls, *escapes, *uses.merges, *uses.comparisons, *uses.returns][0]


def _read_in_place(parameter: Parameter, uses: PointerUses, context: Context) -> None:
    for read in uses.reads:
        # Nothing can overlap read-only memory, and codegen mishandles a memmove from there.
        if (intrinsic := MemoryIntrinsic.of(read.instruction)) and intrinsic.kind == "memmove":
            intrinsic.redeclare("memcpy")
    if _may_cast(context) and not has_param_casts(uses):
        argument = parameter.argument
        builder = Builder.at_entry(parameter.function)
        cast = builder.to_space(argument, Space.PARAM, f"{argument.name}.param")
        assert isinstance(cast, Instruction)
        argument.replace_uses(cast, but=cast)
        move_to_space([cast, *(p for p in uses.offsets if p is not argument)], PARAM_POINTER)
