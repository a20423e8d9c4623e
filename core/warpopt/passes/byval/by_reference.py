"""Pass a struct by reference to a callee that only reads it.

Before:  define internal float @weight(ptr byval(%Weights) align 4 %w)
After:   define internal float @weight(ptr readonly align 4 dereferenceable(200) %w)

The callee must neither write the struct nor let its address be seen, and at every call nothing may
write the source until the call returns. That holds for a constant, for an object of the caller's
that does not escape and that the call is given no other way to write, and for any source if the
callee writes nothing at all.

A small struct that is read at fixed offsets travels in registers, and stays by value.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.addresses import decompose, known_alignment
from warpopt.analysis.aliasing import ALIAS_FACTS
from warpopt.analysis.calls import callees_first
from warpopt.analysis.pointer_uses import PointerUses
from warpopt.ir import (
    Alloca,
    Argument,
    Attributes,
    Call,
    Function,
    Instruction,
    Module,
    Value,
    Variable,
    space_of,
)
from warpopt.passes.base import Context, Later, ModulePass
from warpopt.passes.byval.parameters import Obstacle, Parameter, escape_obstacle, is_read_in_place
from warpopt.passes.internalize import internalization_obstacle, internalize, matching_calls
from warpopt.remarks import RemarkId, describe

_USE_A_REFERENCE = "Take it by const reference."


@dataclass(frozen=True)
class ByvalToReference(ModulePass):
    """Pass a by-value struct by reference to a callee that only reads it."""

    name = "byval-to-reference"

    max_by_value: int = 64  # The most bytes that stay by value, if all reads are at fixed offsets.

    def run(self, module: Module, context: Context) -> None:
        takers = {f for f in module.definitions if _parameters(f) and matching_calls(f)}
        converter = _Converter(context, self.max_by_value)
        for function in callees_first(module) if takers else ():
            if function in takers:
                converter.convert(function)


def _parameters(function: Function) -> list[Parameter]:
    typed = ((argument, argument.byval_type) for argument in function.arguments)
    return [Parameter(a, type_) for a, type_ in typed if type_ and not function.is_kernel]


class _Converter:
    def __init__(self, context: Context, max_by_value: int) -> None:
        self.context = context
        self.max_by_value = max_by_value
        self.analysis = context.analyses.pointer_uses
        self.references: set[Value] = set()  # The arguments that have been converted.
        self._writers: dict[Value, set[Instruction] | None] = {}

    def convert(self, function: Function) -> None:
        chosen = []
        for parameter in _parameters(function):
            uses = self.analysis.uses_of(parameter.argument)
            is_in_registers = is_read_in_place(uses) and all(read.extent for read in uses.reads)
            if is_in_registers and parameter.size <= self.max_by_value:
                continue
            if obstacle := self._callee_obstacle(parameter, uses) or self._call_obstacle(
                parameter, uses
            ):
                message = f"Each call copies {parameter}, because {obstacle.reason}."
                self.context.remarks.missed(RemarkId.BYVAL_KEPT, obstacle.at, message, obstacle.fix)
            else:
                chosen.append(parameter)
                message = f"Takes {parameter} by reference."
                self.context.remarks.passed(RemarkId.BYVAL_BY_REFERENCE, function, message)
        if chosen:
            if not function.is_exact:  # Its body counts from now on, which may end an escape.
                self._writers.clear()
            private = internalize(function)
            for parameter in chosen:
                self._rewrite(
                    Parameter(private.arguments[parameter.argument.position], parameter.type)
                )
            self.analysis.forget(private)

    def _callee_obstacle(self, parameter: Parameter, uses: PointerUses) -> Obstacle | None:
        function, first = parameter.function, parameter.function.entry.terminator
        if reason := internalization_obstacle(function):
            return Obstacle(first, reason, _USE_A_REFERENCE)
        if Later.INLINING in self.context.later and "noinline" not in function.attributes:
            return Obstacle(first, "LLVM may yet inline the function", _USE_A_REFERENCE)
        for access in uses.accesses:
            at = access.instruction
            if access.is_write:
                fix = "Keep what changes in other variables."
                return Obstacle(at, f"it may be written by {describe(at)}", fix)
            if not access.is_simple:
                return Obstacle(at, f"{describe(at)} is volatile or atomic", _USE_A_REFERENCE)
        for pointer in uses.offsets:
            if space_of(pointer) != space_of(parameter.argument):
                return Obstacle(first, "its address is cast to another space", _USE_A_REFERENCE)
        for call in (*matching_calls(function), *function.instructions()):
            if isinstance(call, Call) and call.tail == "musttail":
                return Obstacle(call, "a musttail call fixes the signature", _USE_A_REFERENCE)
        return escape_obstacle(uses)

    def _call_obstacle(self, parameter: Parameter, uses: PointerUses) -> Obstacle | None:
        argument, layout = parameter.argument, parameter.function.module.layout
        assumed = min(max([1, *(read.align for read in uses.reads)]), parameter.abi_alignment)
        for call in matching_calls(parameter.function):
            stated, source = (
                call.argument_attributes[argument.position],
                call.arguments[argument.position],
            )
            if stated.get("byval") != argument.attributes.get("byval") or call.bundles:
                reason = f"{describe(call)} passes it another way"
            elif max(stated.number("align") or 1, known_alignment(source, layout)) < assumed:
                reason = f"{describe(call)} has a source that may be less aligned"
            elif not self._is_stable(source, call):
                reason = f"its source may be written during {describe(call)}"
            else:
                continue
            return Obstacle(call, reason, _USE_A_REFERENCE)
        return None

    def _is_stable(self, source: Value, call: Call) -> bool:
        base = decompose(source, call.function.module.layout).base
        if base in self.references or (isinstance(base, Variable) and base.is_constant):
            return True
        if isinstance(base, Alloca) or (isinstance(base, Argument) and base.byval_type):
            writers = self._writers_of(base)
            if writers is not None and call not in writers:
                return True
        callee = call.callee
        assert isinstance(callee, Function)
        accesses = (
            callee.attributes.memory_access(at) for at in ("argmem", "other", "inaccessiblemem")
        )
        return "nosync" in callee.attributes and not any("write" in each for each in accesses)

    def _writers_of(self, object_: Alloca | Argument) -> set[Instruction] | None:
        """None if it escapes. A conversion adds no write and no escape, so the answer lasts."""
        if object_ not in self._writers:
            uses = self.analysis.uses_of(object_)
            self._writers[object_] = None if uses.escape else {w.instruction for w in uses.writes}
        return self._writers[object_]

    def _rewrite(self, parameter: Parameter) -> None:
        argument, function = parameter.argument, parameter.function
        uses = self.analysis.uses_of(argument)
        assumed = min(max([1, *(read.align for read in uses.reads)]), parameter.abi_alignment)
        for read in uses.reads:  # They were facts about the copy.
            facts = read.instruction.metadata.items()
            read.instruction.metadata = {
                k: v for k, v in facts if k not in (*ALIAS_FACTS, "invariant.load")
            }

        def as_reference(attributes: Attributes) -> Attributes:
            kept = ["noundef"] if "noundef" in attributes else []
            sized = [f"dereferenceable({parameter.size})"] if parameter.size else []
            return Attributes([*kept, "readonly", f"align {assumed}", "captures(none)", *sized])

        argument.attributes = as_reference(argument.attributes)
        function.attributes = function.attributes.allowing("argmem", "read")
        for call in function.calls():
            stated = call.argument_attributes[argument.position]
            call.set_argument_attributes(argument.position, as_reference(stated))
            call.attributes = call.attributes.allowing("argmem", "read")
            call.tail = ""  # That would promise that the callee leaves the caller's stack alone.
        self.references.add(argument)
