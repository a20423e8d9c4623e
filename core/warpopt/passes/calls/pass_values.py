"""Hand a callee the values that it reads from a caller's stack object, instead of the address.

Before:  store i64 %i, ptr %index
         call void @bad_index(ptr %index)                   ; it only loads through the pointer
After:   store i64 %i, ptr %index
         %v = load i64, ptr %index
         call void @bad_index.values(i64 %v)

The loads move up to the call. They cannot fault there, since they lie inside the object. They give
the same values, since its address never escapes and the call is given no way to write it. This
pays if no call needs the object's address afterwards, so that SROA frees it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from warpopt.analysis.addresses import decompose, known_alignment
from warpopt.analysis.calls import is_recursive
from warpopt.analysis.cold import is_cold
from warpopt.analysis.effects import exact_callee
from warpopt.analysis.pointer_uses import Access, PointerAnalysis
from warpopt.ir import (
    NO_ATTRIBUTES,
    Alloca,
    Argument,
    Attributes,
    Builder,
    Call,
    Function,
    Load,
    Module,
    PointerType,
    Type,
    Value,
    change_signature,
    clone_function,
    common_alignment,
    erase_unused_addresses,
    scalar_type,
)
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.internalize import internalization_obstacle, matching_calls
from warpopt.remarks import RemarkId, counted, describe

_NUMBERS = ("i8", "i16", "i32", "i64", "half", "bfloat", "float", "double")
_COPIED_BY_THE_CALL = ("byval", "byref", "inalloca", "preallocated")


class _Field(NamedTuple):
    offset: int
    type: Type


@dataclass(frozen=True)
class PassValues(ModulePass):
    """Pass the values that a callee reads from a stack object, so that registers can hold it."""

    name = "pass-values"
    spends_registers = True

    max_bytes: int = 32  # That take the place of one pointer.

    def run(self, module: Module, context: Context) -> None:
        for callee in module.definitions:
            if not any(isinstance(a.type, PointerType) for a in callee.arguments):
                continue
            planner = _Planner(context.analyses.pointer_uses, self.max_bytes)
            calls: dict[tuple[int, ...], list[Call]] = {}
            for call in matching_calls(callee):
                if positions := planner.positions(call):
                    calls.setdefault(positions, []).append(call)
            for positions, alike in calls.items():
                _rewrite(callee, positions, alike, context)
            if calls and callee.is_local and not callee.uses:
                module.erase(callee)


class _Planner:
    def __init__(self, analysis: PointerAnalysis, max_bytes: int) -> None:
        self._analysis, self._max_bytes = analysis, max_bytes
        self._is_freed: dict[Value, bool] = {}
        self._fields: dict[Argument, list[_Field]] = {}

    def positions(self, call: Call) -> tuple[int, ...]:
        """Of the arguments that are to go as values."""
        if call.function.is_frozen:
            return ()
        layout = call.function.module.layout
        roots = [decompose(argument, layout).base for argument in call.arguments]
        # A parameter can be lent without a copy, which is better unless the call hardly ever runs.
        return tuple(
            position
            for position, root in enumerate(roots)
            if (isinstance(root, Alloca) or (isinstance(root, Argument) and is_cold(call.block)))
            and self._frees(root)
        )

    def _frees(self, root: Alloca | Argument) -> bool:
        if root not in self._is_freed:
            size = _size(root)
            uses = self._analysis.uses_of(root) if size else None
            self._is_freed[root] = bool(
                uses
                and not (uses.escape or uses.merges or uses.returns or uses.comparisons)
                and all(self._needs_no_address(access, size) for access in uses.accesses)
            )
        return self._is_freed[root]

    def _needs_no_address(self, access: Access, size: int) -> bool:
        if not access.is_call:
            return access.is_simple and access.extent is not None
        call, callee = access.instruction, exact_callee(access.instruction)
        assert isinstance(call, Call)
        if access.is_write or not access.offset.is_exact or not callee:
            return False
        if call.bundles or call.tail == "musttail" or access.position >= len(callee.arguments):
            return False
        if any(name in call.argument_attributes[access.position] for name in _COPIED_BY_THE_CALL):
            return False
        fields, layout = self._fields_of(callee.arguments[access.position]), callee.module.layout
        starts = ((access.offset.constant + offset, type_) for offset, type_ in fields)
        return bool(fields) and all(0 <= at <= size - layout.store_size(t) for at, t in starts)

    def _fields_of(self, argument: Argument) -> list[_Field]:
        """What the callee loads, or nothing if it must keep the pointer."""
        if argument not in self._fields:
            callee, loads = argument.function, _loads(argument, self._analysis)
            fields = list(dict.fromkeys(loads.values()))
            size = sum(callee.module.layout.store_size(field.type) for field in fields)
            is_fit = 0 < size <= self._max_bytes and _may_change_signature(callee)
            self._fields[argument] = fields if is_fit else []
        return self._fields[argument]


def _size(root: Alloca | Argument) -> int:
    if isinstance(root, Alloca):
        return root.size or 0
    return root.function.module.layout.size(root.byval_type) if root.byval_type else 0


def _loads(argument: Argument, analysis: PointerAnalysis) -> dict[Load, _Field]:
    """Nothing, unless plain loads at fixed offsets are all that is done with the pointer."""
    uses, loads = analysis.uses_of(argument), {}
    if uses.escape or uses.merges or uses.returns or uses.comparisons or uses.markers:
        return {}
    if any(name in argument.attributes for name in _COPIED_BY_THE_CALL):
        return {}
    for access in uses.accesses:
        at = access.instruction
        if not (isinstance(at, Load) and at.is_simple and access.extent and _is_plain(at)):
            return {}
        loads[at] = _Field(access.extent.start, at.type)
    return loads


def _is_plain(load: Load) -> bool:
    """Whether every calling convention takes its type."""
    scalar, size = scalar_type(load.type), load.function.module.layout.store_size(load.type)
    return (isinstance(scalar, PointerType) or scalar.text in _NUMBERS) and size.bit_count() == 1


def _may_change_signature(callee: Function) -> bool:
    if callee.is_kernel or callee.variadic or "allocsize" in callee.attributes:
        return False
    if any(isinstance(at, Call) and at.tail == "musttail" for at in callee.instructions()):
        return False
    return not internalization_obstacle(callee) and not is_recursive(callee)


def _rewrite(
    callee: Function, positions: tuple[int, ...], calls: list[Call], context: Context
) -> None:
    clone = clone_function(callee, f"{callee.name}.values")
    values = {p: _take_values(clone.arguments[p], context) for p in positions}
    fields = (field for each in values.values() for field in each)
    if any(isinstance(scalar_type(field.type), PointerType) for field in fields):
        clone.attributes = _with_loaded_pointers_as_arguments(clone.attributes)
        for call in calls:
            call.attributes = _with_loaded_pointers_as_arguments(call.attributes)
    for call in calls:
        count = counted(sum(map(len, values.values())), "value")
        message = f"Gives {describe(call)} {count} in place of {counted(len(values), 'pointer')}."
        context.remarks.passed(RemarkId.VALUES_PASSED, call, message)
        call.set_operand(len(call.operands) - 1, clone)
        context.request_cleanup(call.function)

    def actuals(call: Call) -> list[tuple[Value, Attributes]]:
        old = enumerate(zip(call.arguments, call.argument_attributes, strict=True))
        loaded = [_load(call, p, field) for p, fields in values.items() for field in fields]
        return [pair for p, pair in old if p not in values] + [(v, NO_ATTRIBUTES) for v in loaded]

    kept = [argument for argument in clone.arguments if argument.position not in values]
    change_signature(clone, kept + [a for each in values.values() for a in each.values()], actuals)


def _with_loaded_pointers_as_arguments(attributes: Attributes) -> Attributes:
    """What a loaded pointer led to was "other" memory. It now counts as an argument's."""
    access = attributes.memory_access("other")
    return attributes if access == "none" else attributes.allowing("argmem", access)


def _take_values(pointer: Argument, context: Context) -> dict[_Field, Argument]:
    """Replace the callee's loads with new arguments."""
    analysis = context.analyses.pointer_uses
    addresses, values = analysis.uses_of(pointer).offsets, dict[_Field, Argument]()
    for load, field in _loads(pointer, analysis).items():
        if field not in values:
            values[field] = Argument(field.type, load.name)
        load.replace_with(values[field])
    erase_unused_addresses(addresses)
    return values


def _load(call: Call, position: int, field: _Field) -> Load:
    builder, pointer = Builder.before(call), call.arguments[position]
    align = common_alignment(known_alignment(pointer, builder.module.layout), field.offset)
    address = builder.offset(pointer, field.offset, "field.at", inbounds=False)
    return builder.load(field.type, address, align, "field")
