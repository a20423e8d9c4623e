"""Which instructions a step changed, and where a launch must start to reach them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from warpopt.analysis.calls import leading_to, using_instructions
from warpopt.ir import (
    Expression,
    Function,
    Instruction,
    Module,
    PointerType,
    Value,
    Variable,
    print_global,
    scalar_type,
)
from warpopt.simulator.builtins.openmp.reductions import is_idle_helper

Changes = dict[str, list[Instruction]]
"""By the name of a function: the instructions that are new, and those that are gone."""


def find_changes(before: Module, after: Module) -> Changes:
    if before.layout.text != after.layout.text:
        return _resized(before, after)
    changes: dict[str, dict[Instruction, None]] = {}
    for name, new in after.globals.items():
        old = before.globals.get(name)
        if old is not None and print_global(old) == print_global(new):
            continue
        found: Iterable[Instruction] = ()
        if isinstance(new, Variable):
            found = using_instructions(new)
        elif isinstance(new, Function) and new.is_defined:
            olds = old.instructions() if isinstance(old, Function) else []
            news = new.instructions()
            # A change to the header alone is tried by entering the function.
            found = _surplus(news, olds) + _surplus(olds, news) or news[:1]
        for instruction in found:
            changes.setdefault(instruction.function.name, {})[instruction] = None
    return {name: list(instructions) for name, instructions in changes.items()}


def _resized(before: Module, after: Module) -> Changes:
    """The instructions that hold a pointer, if only in a constant, whose width has changed."""

    def is_resized(value: Value) -> bool:
        type_ = scalar_type(value.type)
        if isinstance(type_, PointerType) and before.layout.bits(type_) != after.layout.bits(type_):
            return True
        return isinstance(value, Expression) and any(map(is_resized, value.operands))

    found = {
        function.name: [
            i for i in function.instructions() if any(map(is_resized, (i, *i.operands)))
        ]
        for function in after.definitions
    }
    return {name: instructions for name, instructions in found.items() if instructions}


def _surplus(these: list[Instruction], those: list[Instruction]) -> list[Instruction]:
    extra = Counter(i.text for i in these) - Counter(i.text for i in those)
    return [instruction for instruction in these if instruction.text in extra]


def find_entries(before: Module, after: Module, changes: Changes) -> dict[str, list[str]]:
    """The functions that outside code can call, kernels first, each with the changed ones that it
    leads to."""
    entries: dict[Function, list[str]] = {}
    for name in (name for name in changes if not is_idle_helper(after.function(name))):
        for function in leading_to(after.function(name)):
            is_droppable = function.is_local or function.linkage.startswith(("linkonce", "avail"))
            if (function.is_kernel or not is_droppable) and function.name in before.globals:
                entries.setdefault(function, []).append(name)
    ordered = sorted(after.definitions, key=lambda function: not function.is_kernel)
    return {function.name: entries[function] for function in ordered if function in entries}
