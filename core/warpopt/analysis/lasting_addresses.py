"""The addresses outside global memory that can be in memory when a launch begins.

A shared or stack address ends with its launch. A constant one stays valid, so an initializer or
an earlier launch can leave it for a kernel to find. So can those of the program's other units.
"""

from __future__ import annotations

from warpopt.analysis.callees.asm import names_in
from warpopt.analysis.calls import using_instructions
from warpopt.analysis.origins import GLOBAL, NOWHERE, Origins, Unnamed, join
from warpopt.ir import (
    Compare,
    Expression,
    Function,
    Instruction,
    Load,
    MemoryIntrinsic,
    Module,
    Value,
    Variable,
    space_of,
)
from warpopt.ir.constants import Composite
from warpopt.ir.search import inline_asm_calls
from warpopt.targets import Amdgpu, Space, Target

_ADDRESSING = ("getelementptr", "addrspacecast", "phi", "select")


def addresses_in_initializers(module: Module, target: Target) -> Origins:
    found = GLOBAL
    for variable in module.variables:
        if not _is_global(variable, target) and _is_in_initializer(variable):
            found = join(found, {variable: None})
    return found


def constants_of_other_units(target: Target) -> Origins:
    """AMDGPU's constant memory is global memory."""
    is_possible = target.is_relocatable and not isinstance(target, Amdgpu)
    return {Unnamed.CONSTANT: None} if is_possible else NOWHERE


def constants_named_by_asm(module: Module, target: Target) -> Origins:
    """Such a use is no operand, so where the address goes cannot be followed."""
    constants = {
        variable.name: variable
        for variable in module.variables
        if space_of(variable) == Space.CONSTANT and not _is_global(variable, target)
    }
    calls = inline_asm_calls(module, lambda asm: not names_in(asm).isdisjoint(constants))
    named = {name for _, asm in calls for name in names_in(asm)}
    return {variable: None for name, variable in constants.items() if name in named}


def passed_on_constants(module: Module, target: Target) -> dict[Variable, list[Function]]:
    """The constant variables that are not merely read, each with the functions that name it."""
    return {
        variable: list(dict.fromkeys(user.function for user in using_instructions(variable)))
        for variable in module.variables
        if space_of(variable) == Space.CONSTANT
        and not _is_global(variable, target)
        and not _is_only_read(variable)
    }


def _is_global(variable: Variable, target: Target) -> bool:
    if space_of(variable) == Space.CONSTANT:
        return isinstance(target, Amdgpu)
    return space_of(variable) in (Space.GENERIC, Space.GLOBAL)


def _is_in_initializer(constant: Value) -> bool:
    return any(
        not user.name.startswith("llvm.")
        if isinstance(user, Variable)
        else _is_in_initializer(user)
        for user in constant.users
        if isinstance(user, Variable | Composite)
    )


def _is_only_read(variable: Variable) -> bool:
    seen, pending = set[Value](), list[Value]([variable])
    while pending:
        for user, position in pending.pop().uses:
            if isinstance(user, Instruction | Expression) and user.opcode in _ADDRESSING:
                if user not in seen:
                    seen.add(user)
                    pending.append(user)
            elif not isinstance(user, Instruction):
                if using_instructions(user):  # If not, it is in an initializer at most.
                    return False
            elif not isinstance(user, Load | Compare) and not (
                MemoryIntrinsic.of(user) and position == MemoryIntrinsic.SOURCE
            ):
                return False
    return True
