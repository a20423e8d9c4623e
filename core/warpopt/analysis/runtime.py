"""Functions that are known by name: the heap's, and those of OpenMP's device runtime."""

from __future__ import annotations

import re
from dataclasses import dataclass

from warpopt.ir import Call, Function, Integer, IntType, Module, PointerType, Value

ALLOC_SHARED = "__kmpc_alloc_shared"
FREE_SHARED = "__kmpc_free_shared"
ALLOCATORS = {"malloc": 1, "calloc": 2, "aligned_alloc": 2, ALLOC_SHARED: 1}
"""With the number of arguments."""
_FREES = {"free": 1, FREE_SHARED: 2}
_PARALLEL = {"__kmpc_parallel_51": 9, "__kmpc_parallel_60": 10}
STATIC_LOOP = re.compile(r"__kmpc_(for|distribute)_static_(init_[48]u?|fini)")
"""These read and write what they are given, and keep none of it."""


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


@dataclass(frozen=True)
class Region:
    """A call that starts a parallel region."""

    BODY, WRAPPER, SLOTS = 5, 6, 7  # Positions among the arguments.
    FIRST_CAPTURE = 2  # The position of the first slot among the body's arguments.
    SLOT_BYTES = 8

    call: Call

    @classmethod
    def of(cls, value: Value) -> Region | None:
        is_region = isinstance(value, Call) and _PARALLEL.get(runtime_name(value)) == len(
            value.arguments
        )
        return cls(value) if is_region and isinstance(value, Call) else None

    @classmethod
    def all_in(cls, module: Module) -> list[Region]:
        return [region for call in runtime_calls(module, *_PARALLEL) if (region := cls.of(call))]

    @property
    def body(self) -> Function | None:
        """The function that each thread runs, if it is known and takes one argument a slot."""
        body, count = self.call.arguments[self.BODY], self.call.arguments[self.SLOTS + 1]
        if not (isinstance(body, Function) and body.is_exact and isinstance(count, Integer)):
            return None
        return body if len(body.arguments) == self.FIRST_CAPTURE + count.value else None

    @property
    def wrapper(self) -> Value:
        """What the workers of a generic kernel run: it fetches the slots and runs the body."""
        return self.call.arguments[self.WRAPPER]

    @property
    def slots(self) -> Value:
        return self.call.arguments[self.SLOTS]

    @property
    def has_thread_count(self) -> bool:
        return self.call.arguments[3].reference != "-1"

    @property
    def is_unconditional(self) -> bool:
        """Whether its `if` clause, if it has one, always holds."""
        condition = self.call.arguments[2]
        return isinstance(condition, Integer) and condition.value != 0
