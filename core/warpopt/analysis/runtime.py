"""Functions that are known by name, and those of the heap among them."""

from __future__ import annotations

from warpopt.ir import Call, Function, IntType, Module, PointerType, Value

ALLOC_SHARED = "__kmpc_alloc_shared"
FREE_SHARED = "__kmpc_free_shared"
ALLOCATORS = {"malloc": 1, "calloc": 2, "aligned_alloc": 2, ALLOC_SHARED: 1}
"""With the number of arguments."""
_FREES = {"free": 1, FREE_SHARED: 2}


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
        and ALLOCATORS.get(runtime_name(value)) == len(value.arguments)
        and isinstance(value.type, PointerType)
        and all(isinstance(argument.type, IntType) for argument in value.arguments)
    )


def is_free(value: Value) -> bool:
    return (
        isinstance(value, Call)
        and _FREES.get(runtime_name(value)) == len(value.arguments)
        and not value.uses
    )
