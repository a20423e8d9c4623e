"""Which functions a function can lead to."""

from __future__ import annotations

from collections.abc import Iterable

from warpopt.analysis.effects import exact_callee
from warpopt.analysis.graphs import reachable_from
from warpopt.ir import Call, Function, InlineAsm, Instruction, Module, User, Value
from warpopt.ir.search import instructions_of


def exact_callees(function: Function) -> list[Function]:
    """The functions whose bodies its calls are known to run."""
    calls = instructions_of(function, "call")
    return list(dict.fromkeys(filter(None, map(exact_callee, calls))))


def called_from(roots: Iterable[Function]) -> list[Function]:
    """The roots, and the functions whose bodies they are known to run. Callers come first."""
    return reachable_from(roots, exact_callees)


def reached_from(start: Function) -> list[Function]:
    """The definitions that may run during a call, itself first. A pointer may lead to any."""
    reached = {start: None}
    pending = [start]
    while pending:
        for call in (i for i in pending.pop().instructions() if isinstance(i, Call)):
            if not isinstance(call.callee, Function | InlineAsm):
                return list(dict.fromkeys([start, *start.module.definitions]))
            if (
                isinstance(callee := call.callee, Function)
                and callee.is_defined
                and callee not in reached
            ):
                pending.append(callee)
                reached[callee] = None
    return list(reached)


def using_instructions(value: Value) -> list[Instruction]:
    """Those that use a global, also by way of constants, aliases and other initializers."""
    found, pending = dict[User, None](), [value]
    while pending:
        fresh = [user for user in pending.pop().users if user not in found]
        found |= dict.fromkeys(fresh)
        pending += (user for user in fresh if not isinstance(user, Instruction | Function))
    return [user for user in found if isinstance(user, Instruction)]


def leading_to(end: Function) -> list[Function]:
    """The functions that call one or take its address, at any remove, and itself first."""
    found, pending = {end: None}, [end]
    while pending:
        users = dict.fromkeys(user.function for user in using_instructions(pending.pop()))
        pending += (user for user in users if user not in found)
        found |= users
    return list(found)


def callees_first(module: Module) -> list[Function]:
    """The definitions, each after those that it calls directly, except around a recursion."""
    order: dict[Function, None] = {}
    entered: set[Function] = set()

    def visit(function: Function) -> None:
        if function.is_defined and function not in entered:
            entered.add(function)
            for call in function.instructions():
                if isinstance(call, Call) and isinstance(call.callee, Function):
                    visit(call.callee)
            order[function] = None

    for function in module.definitions:
        visit(function)
    return list(order)


def is_recursive(function: Function) -> bool:
    """Whether it may call itself, as far as this module shows."""
    above = set(leading_to(function))
    return any(operand in above for at in function.instructions() for operand in at.operands)


def known_calls(function: Function) -> list[Call] | None:
    """All the calls that can ever run it, or None if there may be others."""
    if function.is_kernel or not function.is_local:
        return None
    calls, type_ = function.calls(), function.function_type
    is_all = len(calls) == len(function.uses) and all(c.function_type == type_ for c in calls)
    return calls if is_all else None
