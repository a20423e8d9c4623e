"""Give shared addresses 32 bits, where nothing can tell.

Before:  target datalayout = "e-p6:32:32-..."
After:   target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-..."

No instruction changes. Codegen has one switch for shared, cluster, constant and local pointers, so
all of these become *short*, in the whole module. Generic pointers keep their 64 bits.

The width shows where a short pointer lies in memory or crosses an interface, and where one that
has left its object becomes a generic pointer or a number: below the start of its space, it has
wrapped around at another place.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from warpopt.analysis.addresses import bases
from warpopt.analysis.graphs import reachable_from
from warpopt.ir import (
    Alloca,
    Call,
    Expression,
    Function,
    GetElementPtr,
    Instruction,
    Literal,
    MemoryInstruction,
    MemoryIntrinsic,
    Module,
    Opaque,
    PointerType,
    User,
    Value,
    print_global,
    scalar_type,
)
from warpopt.passes.base import Context, Later, ModulePass
from warpopt.remarks import RemarkId, describe
from warpopt.targets import Nvptx, Space

_CLUSTER = 7
_SHORT_SPACES = (Space.SHARED, Space.CONSTANT, Space.LOCAL, _CLUSTER)
_STEPS = ("getelementptr", "phi", "select")
_LONG_LAYOUT = "e-p6:32:32-"
_SHORT_LAYOUT = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-"
_SHORT_TYPE = re.compile(rf"ptr addrspace\([{''.join(f'{space:d}' for space in _SHORT_SPACES)}]\)")
# Codegen has patterns for either width of these intrinsics' pointers.
_OF_ANY_WIDTH = ("llvm.mem", "llvm.lifetime.", "llvm.nvvm.wmma.", "llvm.nvvm.ldmatrix.")
# And none for a short pointer into the stack in these.
_ON_THE_STACK = ("llvm.va_start", "llvm.stacksave", "llvm.stackrestore")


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
        is_number = "ptrtoint (ptr addrspace(" in print_global(variable)
        if is_number or _mentions_short(variable.value_type):
            yield None, f"{variable.reference} holds such a pointer"
    for function in module.functions:
        if function.name.startswith(_ON_THE_STACK) or _shows_in_signature(function):
            at = function if function.is_defined else None
            yield at, f"the interface of {function.reference} depends on their width"
    for function in module.definitions:
        if not function.is_kernel and any(argument.byval_type for argument in function.arguments):
            yield function, "LLVM cannot pass a struct to a device function with short pointers"
        instructions = function.instructions()
        for instruction in filter(_shows_width, instructions):
            yield instruction, f"{describe(instruction)} depends on their width"
        for user in _users_of_strays(instructions, module):
            yield user, f"{describe(user)} may get an address outside its object"


def _mentions_short(what: object) -> bool:
    return bool(_SHORT_TYPE.search(str(what)))


def _is_short(pointer: Value) -> bool:
    type_ = scalar_type(pointer.type)
    return isinstance(type_, PointerType) and type_.space in _SHORT_SPACES


def _shows_in_signature(function: Function) -> bool:
    if function.name.startswith(_OF_ANY_WIDTH):
        return False
    if any(_mentions_short(argument.attributes.get("byval")) for argument in function.arguments):
        return True
    is_ours = function.is_local and not function.is_kernel
    return not is_ours and _mentions_short(function.function_type)


def _shows_width(instruction: Instruction) -> bool:
    match instruction:
        case MemoryInstruction():
            return _mentions_short(instruction.accessed_type)
        case GetElementPtr():
            return _mentions_short(instruction.element_type)
        case Alloca():
            is_dynamic = instruction.size is None or instruction.block.predecessors != []
            types = (instruction.type, instruction.allocated_type)
            return is_dynamic or any(map(_mentions_short, types))
        case Call(callee=Function(variadic=False)):
            return False  # Its signature is judged.
        case Call() | Opaque():
            return any(_mentions_short(v.type) for v in (instruction, *instruction.operands))
    return False


def _users_of_strays(instructions: list[Instruction], module: Module) -> Iterator[Instruction]:
    """Those that see all the bits of a *stray*: a short pointer that may lie outside its object.

    Codegen moves generic pointers into the space of their objects, so those count too.
    """

    def spaces(pointer: Value) -> set[int]:
        """Those that codegen may find for it."""
        objects = [pointer] if _is_short(pointer) else bases(pointer, module.layout)
        return {_space_of_object(o) for o in objects if not isinstance(o, Literal)}

    def stays_short(user: User) -> bool:
        if not isinstance(user, Instruction):
            return False
        if user.opcode == "addrspacecast":
            return _is_short(user)
        return user.opcode in _STEPS and len(spaces(user)) == 1

    def is_harmless(user: Instruction, position: int) -> bool:
        if user.opcode == "icmp":
            return spaces(user.operands[0]) == spaces(user.operands[1])
        return stays_short(user) or _accesses(user, position)

    values = dict.fromkeys(v for i in instructions for v in (i, *i.operands) if _may_stray(v))
    starts = [value for value in values if not spaces(value).isdisjoint(_SHORT_SPACES)]
    for stray in reachable_from(starts, lambda value: filter(stays_short, value.users)):
        for user, position in stray.uses:
            if isinstance(user, Instruction) and not is_harmless(user, position):
                yield user


def _space_of_object(base: Value) -> int:
    type_ = scalar_type(base.type)
    assert isinstance(type_, PointerType)
    return Space.LOCAL if isinstance(base, Alloca) else type_.space


def _may_stray(value: Value) -> bool:
    if not isinstance(value, Instruction | Expression):
        return False
    if value.opcode == "inttoptr":
        return _is_short(value)
    if isinstance(value, Expression) and value.opcode == "addrspacecast":
        return _may_stray(value.operands[0])
    return value.opcode == "getelementptr" and "inbounds" not in value.flags


def _accesses(user: Instruction, position: int) -> bool:
    if isinstance(user, MemoryInstruction):
        return position == user.POINTER
    return MemoryIntrinsic.of(user) is not None
