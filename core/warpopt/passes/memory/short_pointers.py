"""Give shared addresses 32 bits, where nothing can tell.

Before:  target datalayout = "e-p6:32:32-..."
After:   target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-..."

No instruction changes. Codegen has one switch for shared, cluster, constant and local pointers, so
all of these become *short*, in the whole module. Generic pointers keep their 64 bits.

The width shows where a short pointer lies in memory or crosses an interface, and where one that
has left its object is compared, or becomes a generic pointer or a number: it has wrapped around at
another place.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from warpopt.analysis.graphs import reachable_from
from warpopt.ir import (
    Aggregate,
    Alloca,
    Call,
    Expression,
    Function,
    GetElementPtr,
    Instruction,
    MemoryInstruction,
    Module,
    Opaque,
    PointerType,
    User,
    print_global,
)
from warpopt.passes.base import Context, Later, ModulePass
from warpopt.passes.memory.stray_pointers import SHORT_SPACES, is_short, seeing_strays
from warpopt.remarks import RemarkId, describe
from warpopt.targets import Nvptx, Space

_LONG_LAYOUT = "e-p6:32:32-"
_SHORT_LAYOUT = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-"
_SHORT_TYPE = re.compile(rf"ptr addrspace\([{''.join(f'{space:d}' for space in SHORT_SPACES)}]\)")
_AS_NUMBER = re.compile(r"ptrto(int|addr) \(ptr addrspace\(")
# Codegen has patterns for either width of these intrinsics' pointers.
_OF_ANY_WIDTH = ("llvm.mem", "llvm.lifetime.", "llvm.nvvm.wmma.", "llvm.nvvm.ldmatrix.")
# And none for a short pointer into the stack in these.
_ON_THE_STACK = ("llvm.va_start", "llvm.stacksave", "llvm.stackrestore")
_SHORT_SPACE_TESTS = tuple(f"llvm.nvvm.isspacep.{space}" for space in ("shared", "const", "local"))


@dataclass(frozen=True)
class ShortPointers(ModulePass):
    """Give shared, constant and local pointers 32 bits, where nothing can tell."""

    name = "nvptx-short-pointers"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        if not module.layout.text.startswith(_LONG_LAYOUT) or not _has_shared_memory(module):
            return
        if context.later != Later.NOTHING or any(f.is_frozen for f in module.definitions):
            return
        if obstacle := next(_obstacles(module), None):
            at, reason = obstacle
            message = f"Shared addresses keep their 64 bits, because {reason}."
            context.remarks.analysis(RemarkId.POINTERS_KEPT_LONG, at, message)
            return
        module.set_layout(module.layout.text.replace(_LONG_LAYOUT, _SHORT_LAYOUT))
        context.remarks.passed(RemarkId.POINTERS_SHORTENED, None, "Shared addresses take 32 bits.")


def _has_shared_memory(module: Module) -> bool:
    return any(v.type == PointerType(Space.SHARED) for v in module.variables)


def _obstacles(module: Module) -> Iterator[tuple[Function | Instruction | None, str]]:
    for name, body in module.type_definitions.items():
        if _mentions_short(body):
            yield None, f"the type {name} holds such a pointer"
    for variable in module.variables:
        is_number = bool(_AS_NUMBER.search(print_global(variable)))
        if is_number or _mentions_short(variable.value_type):
            yield None, f"{variable.reference} holds such a pointer"
    for function in module.functions:
        if function.name.startswith(_ON_THE_STACK) or _shows_in_signature(function):
            at = function if function.is_defined else None
            yield at, f"the interface of {function.reference} depends on their width"
    for function in module.definitions:
        if not function.is_kernel and any(argument.byval_type for argument in function.arguments):
            yield function, "LLVM cannot pass a struct to a device function with short pointers"
        users = _with_constants(function.instructions())
        for user in filter(_shows_width, users):
            yield _blame(user, function, "depends on their width")
        for user in seeing_strays(users, module.layout):
            yield _blame(user, function, "may get null, or an address outside its object")


def _with_constants(instructions: list[Instruction]) -> list[User]:
    def constants(user: User) -> list[User]:
        return [each for each in user.operands if isinstance(each, Expression | Aggregate)]

    return reachable_from(instructions, constants)


def _blame(user: User, function: Function, fault: str) -> tuple[Function | Instruction, str]:
    if isinstance(user, Instruction):
        return user, f"{describe(user)} {fault}"
    return function, f"a constant in {function.reference} {fault}"


def _mentions_short(what: object) -> bool:
    return bool(_SHORT_TYPE.search(str(what)))


def _shows_in_signature(function: Function) -> bool:
    if function.name.startswith(_OF_ANY_WIDTH):
        return False
    if any(_mentions_short(argument.attributes.get("byval")) for argument in function.arguments):
        return True
    is_only_called = len(function.calls()) == len(function.uses)
    is_ours = function.is_local and not function.is_kernel and is_only_called
    return not is_ours and _mentions_short(function.function_type)


def _shows_width(user: User) -> bool:
    match user:
        case Instruction(opcode="ptrtoaddr") | Expression(opcode="ptrtoaddr"):
            return is_short(user.operands[0])
        case MemoryInstruction():
            return _mentions_short(user.accessed_type)
        case GetElementPtr() | Expression():
            return _mentions_short(user.element_type)
        case Alloca():
            is_dynamic = user.size is None or user.block.predecessors != []
            return is_dynamic or any(map(_mentions_short, (user.type, user.allocated_type)))
        case Call(intrinsic="llvm.assume"):  # Of a space, into which codegen then moves a pointer.
            fact = user.arguments[0]
            return isinstance(fact, Call) and fact.intrinsic.startswith(_SHORT_SPACE_TESTS)
        case Call(callee=Function(variadic=False)):
            return False  # Its signature is judged.
        case Call() | Opaque():
            return any(_mentions_short(v.type) for v in (user, *user.operands))
    return False
