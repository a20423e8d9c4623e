"""Finds instructions without parsing the bodies that cannot hold any."""

from __future__ import annotations

import re
from collections.abc import Callable

from warpopt.ir.constants import InlineAsm
from warpopt.ir.function import Function
from warpopt.ir.globals import Variable
from warpopt.ir.instructions import Call, Instruction
from warpopt.ir.module import Module

_ASM = re.compile(r' (asm [a-z ]*"[^"]*", "[^"]*")\(')


def may_hold(function: Function, *words: str) -> bool:
    """False only if no instruction's text has any of the words, such as " = alloca "."""
    text = function.body_text
    return function.is_defined and (text is None or any(word in text for word in words))


def instructions_of(function: Function, opcode: str) -> list[Instruction]:
    """Those with one opcode, in order. All passes share one walk of the body, until an edit."""
    if not may_hold(function, f" {opcode}"):
        return []
    return list(function.cached(_by_opcode, function.revision).get(opcode, ()))


def _by_opcode(function: Function) -> dict[str, list[Instruction]]:
    found: dict[str, list[Instruction]] = {}
    for instruction in function.instructions():
        found.setdefault(instruction.opcode, []).append(instruction)
    return found


def may_name_globals(variable: Variable) -> bool:
    """False only if its initializer holds no address."""
    return variable.text is None or variable.text.count("@") > 1


def inline_asm_calls(
    module: Module, is_wanted: Callable[[InlineAsm], bool]
) -> list[tuple[Call, InlineAsm]]:
    def may_call(function: Function) -> bool:
        text = function.body_text
        return text is None or any(is_wanted(InlineAsm(asm)) for asm in set(_ASM.findall(text)))

    functions = (f for f in module.definitions if may_hold(f, " asm ") and may_call(f))
    return [
        (call, call.callee)
        for function in functions
        for call in function.instructions()
        if isinstance(call, Call) and isinstance(call.callee, InlineAsm) and is_wanted(call.callee)
    ]
