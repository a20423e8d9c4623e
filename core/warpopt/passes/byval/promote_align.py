"""Align by-value parameters, so that they can be read in wide pieces.

First, where all the calls of a function are in sight, its layout is ours to choose:

Before:  define internal %Pair @f(ptr byval(%S) align 4 %s)
After:   define internal alignstack(16) %Pair @f(ptr byval(%S) align 16 alignstack(16) %s)

Then, in every function, a byval gets the `align` that it has in PTX, and so do its loads.

LLVM takes a byval's alignment for that of the pointer which the caller passes too. Codegen does
so with `alignstack` on a call, so a call is marked only if its source is aligned. Codegen lays
both sides of a local call out alike anyway. The inliner does so with the callee's `align` and
loads, so while inlining may follow, those are raised no further than every source allows.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.addresses import decompose, known_alignment
from warpopt.analysis.pointer_uses import PointerAnalysis
from warpopt.ir import (
    Alloca,
    ArrayType,
    Attributes,
    Call,
    Function,
    Load,
    Module,
    StructType,
    Type,
    common_alignment,
)
from warpopt.passes.base import Context, Later, ModulePass
from warpopt.passes.byval.parameters import Parameter, byval_parameters
from warpopt.passes.fixes import is_users
from warpopt.remarks import RemarkId, counted, describe
from warpopt.targets import Nvptx

_PROMOTED = 16
_MARK = f"alignstack({_PROMOTED})"
_RESULT = -1  # Stands for the result among the positions of the arguments.


@dataclass(frozen=True)
class PromoteParamAlign(ModulePass):
    """Align the aggregate parameters and results of local functions to 16, and byval loads."""

    name = "nvptx-promote-param-align"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_kernel or not (positions := _promotable(function)):
                continue
            if reason := _obstacle(function):
                message = f"The parameters keep the alignment of the ABI, because {reason}."
                fix = (
                    "If only this file calls it, make it `static`."
                    if not function.is_local and is_users(function)
                    else None
                )
                context.remarks.missed(RemarkId.PARAM_ALIGN_KEPT, function, message, fix)
            else:
                _promote(function, positions, context)
        analysis = context.analyses.pointer_uses
        for function in module.definitions:
            for parameter in byval_parameters(function):
                _spell_out_alignment(parameter, analysis, context)


def _promotable(function: Function) -> list[int]:
    layout = function.module.layout

    def gains(type_: Type, attributes: Attributes) -> bool:
        if "byval" in attributes:
            type_ = function.module.parse_type(attributes.get("byval") or "")
        elif not isinstance(type_, StructType | ArrayType):
            return False
        alignment = max(layout.alignment(type_), attributes.number("align") or 1)
        return "alignstack" not in attributes and layout.size(type_) > 0 and alignment < _PROMOTED

    positions = [a.position for a in function.arguments if gains(a.type, a.attributes)]
    if gains(function.return_type, function.return_attributes):
        positions.append(_RESULT)
    return positions


def _obstacle(function: Function) -> str | None:
    """Say why the function's layout cannot change, or return None if it can."""
    if not function.is_local:
        return "other modules may call the function"
    for user, position in function.uses:
        if not isinstance(user, Call) or position != len(user.operands) - 1:
            return f"the function's address is taken by {describe(user)}"
        if user.function_type != function.function_type or not _same_layout(user, function):
            return f"a call in {user.function.symbol} passes them another way"
    calls = [*function.calls(), *(i for i in function.instructions() if isinstance(i, Call))]
    if any(call.tail == "musttail" for call in calls):
        return "a musttail call ties them to another function's"
    return None


def _same_layout(call: Call, function: Function) -> bool:
    def layout(attributes: Attributes) -> list[str | None]:
        names = ("byval", "alignstack", "align") if "byval" in attributes else ("alignstack",)
        return [attributes.get(name) for name in names]

    ours = [function.return_attributes, *(argument.attributes for argument in function.arguments)]
    theirs = [call.return_attributes, *call.argument_attributes]
    return all(layout(a) == layout(b) for a, b in zip(ours, theirs, strict=False))


def _promote(function: Function, positions: list[int], context: Context) -> None:
    calls = function.calls()
    for position in positions:
        if position == _RESULT:
            for side in (function, *calls):
                assert isinstance(side, Function | Call)
                side.return_attributes = side.return_attributes.plus(_MARK)
            continue
        argument = function.arguments[position]
        argument.attributes = argument.attributes.plus(_MARK)
        for call in calls:
            attributes = call.argument_attributes[position]
            if "byval" not in attributes:
                call.set_argument_attributes(position, attributes.plus(_MARK))
            elif _align_source(call, position, context):
                call.set_argument_attributes(position, attributes.plus(f"align {_PROMOTED}", _MARK))
    what = ", ".join("the result" if p == _RESULT else f"parameter {p + 1}" for p in positions)
    message = f"Aligned {what} to {_PROMOTED} bytes."
    context.remarks.passed(RemarkId.PARAM_ALIGN_PROMOTED, function, message)


def _align_source(call: Call, position: int, context: Context) -> bool:
    """Say whether a byval argument's source is aligned, after aligning its slot if need be."""
    source, layout = call.arguments[position], call.function.module.layout
    address = decompose(source, layout)
    slot = address.base
    if isinstance(slot, Alloca) and _adds_no_padding(slot):
        within = common_alignment(_PROMOTED, address.constant, *address.scales.values())
        if within == _PROMOTED and slot.align < _PROMOTED:
            slot.align = _PROMOTED
    return known_alignment(source, layout) >= _PROMOTED


def _adds_no_padding(slot: Alloca) -> bool:
    slots = (i for i in slot.function.entry if isinstance(i, Alloca))
    return all(other.size is not None and other.size % _PROMOTED == 0 for other in slots)


def _spell_out_alignment(parameter: Parameter, analysis: PointerAnalysis, context: Context) -> None:
    function, argument = parameter.function, parameter.argument
    alignment = _usable_alignment(parameter, context)
    is_raised = alignment > (argument.attributes.number("align") or 0)
    if is_raised:
        argument.attributes = argument.attributes.plus(f"align {alignment}")
    loads = 0
    for read in analysis.uses_of(argument).reads:
        load = read.instruction
        # By the load's own address: a pointer that was merged may be to another object.
        address = decompose(read.pointer, function.module.layout)
        if isinstance(load, Load) and address.base is argument and not address.scales:
            known = common_alignment(alignment, address.constant)
            if known > load.align:
                load.align = known
                loads += 1
    if is_raised or loads:
        where = counted(loads, "more load")
        message = f"Uses the alignment of {parameter}, which is {alignment}, in {where}."
        context.remarks.passed(RemarkId.PARAM_ALIGN_RAISED, function, message)


def _usable_alignment(parameter: Parameter, context: Context) -> int:
    function, attributes = parameter.function, parameter.argument.attributes
    alignment = min(parameter.abi_alignment, Nvptx.max_parameter_alignment)
    if function.is_kernel:
        return alignment
    # In a device function, codegen heeds `alignstack` only as far as it would go by itself.
    natural = max(function.module.layout.alignment(parameter.type), attributes.number("align") or 1)
    calls = function.calls()
    has_known_callers = (
        function.is_local
        and len(calls) == len(function.uses)
        and all(call.function_type == function.function_type for call in calls)
    )
    alignment = min(alignment, max(natural, _PROMOTED if has_known_callers else 1))
    if Later.INLINING not in context.later:
        return alignment
    stated = attributes.number("align")
    if not has_known_callers:
        return min(alignment, stated or natural)
    sources = [call.argument_attributes[parameter.argument.position] for call in calls]
    return min([alignment, *(source.number("align") or natural for source in sources)])
