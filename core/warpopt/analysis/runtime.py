"""Finds the calls of functions that the table of callees knows by name."""

from __future__ import annotations

from warpopt.analysis.callees import Trait, has_trait
from warpopt.analysis.callees.library import LIBRARY
from warpopt.ir import Call, Function, IntType, Module, PointerType, Value


def runtime_name(value: Value) -> str:
    """The callee's name, for a call of a function that the module does not define."""
    if isinstance(value, Call) and isinstance(callee := value.callee, Function):
        return (
            "" if callee.is_defined or callee.function_type != value.function_type else callee.name
        )
    return ""


def runtime_calls(module: Module, *names: str) -> list[Call]:
    """Only the functions that hold one are parsed."""
    functions = (module.globals.get(name) for name in names)
    calls = (call for each in functions if isinstance(each, Function) for call in each.calls())
    return [call for call in calls if runtime_name(call)]


def is_allocation(value: Value) -> bool:
    return (
        isinstance(value, Call)
        and has_trait(value, Trait.ALLOCATES)
        and isinstance(value.type, PointerType)
        and all(isinstance(argument.type, IntType) for argument in value.arguments)
    )


def is_free(value: Value) -> bool:
    return has_trait(value, Trait.FREES) and not value.uses


def allocations(module: Module) -> list[Call]:
    allocators = (name for name, entry in LIBRARY.items() if Trait.ALLOCATES in entry.traits)
    return [call for call in runtime_calls(module, *allocators) if is_allocation(call)]
