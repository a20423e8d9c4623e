"""Call a math function once for one argument.

Before:  %y = (call @cos(load %phi)) * %a - ...          After:  %c = call @cos(load %phi)
         %z = ... + (call @cos(load %phi)) * %b                  and both use %c

The math libraries are inlined before LLVM looks for repeated work, and it cannot merge two copies
of code that branches. So this pass reads the front end's own output, where each variable is still
a slot on the stack. It gives equal numbers to values that must be equal, and a call yields to one
that has its number and has always run before.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from warpopt.analysis.dominators import dominators
from warpopt.ir import (
    Alloca,
    Binary,
    Call,
    Cast,
    FloatType,
    Function,
    GetElementPtr,
    Instruction,
    Literal,
    Load,
    Module,
    Store,
    User,
    Value,
)
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId

_NAMES = (
    "a?(sin|cos|tan)h?|sinpi|cospi|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|fmod|erfc?"
    "|[lt]gamma"
)
_MATH = re.compile(f"__nv_({_NAMES})f?|__ocml_({_NAMES})_f(32|64)")
_MAX_EARLIER = 8  # The latest calls with the same number that are tried.


@dataclass(frozen=True)
class MergeMathCalls(ModulePass):
    """Merge the calls of a math function that have the same arguments, before they are inlined."""

    name = "merge-math-calls"
    spends_registers = True  # The result is held until its last use.

    def run(self, module: Module, context: Context) -> None:
        pure = _pure_functions(module)
        for function in _repeating(pure):
            for call, earlier in list(_Numbering(function, pure).repeats()):
                message = f"This call of {call.callee.reference} repeats one, and takes its result."
                context.remarks.passed(RemarkId.MATH_CALL_MERGED, call, message)
                call.replace_with(earlier)


def _pure_functions(module: Module) -> list[Function]:
    """The libraries' own, and what only wraps those, as the headers' `cos` does."""
    pure = [f for f in module.functions if _MATH.fullmatch(f.name) and _is_on_floats(f)]
    for callee in pure:  # The list grows as it is walked.
        callers = dict.fromkeys(call.function for call in callee.calls())
        pure += [each for each in callers if each not in pure and _only_wraps(each, pure)]
    return pure


def _is_on_floats(function: Function) -> bool:
    type_ = function.function_type
    return all(isinstance(each, FloatType) for each in (type_.result, *type_.parameters))


def _only_wraps(function: Function, pure: list[Function]) -> bool:
    if not function.is_local or len(function.blocks) > 1 or not _is_on_floats(function):
        return False
    variables = _variables(function)
    return all(_is_quiet(each, variables, pure) or each.opcode == "ret" for each in function.entry)


def _repeating(pure: list[Function]) -> list[Function]:
    """The functions that call one of these twice."""
    seen, found = set[tuple[Function, Function]](), dict[Function, None]()
    for callee in pure:
        for caller in (call.function for call in callee.calls()):
            if (caller, callee) in seen:
                found[caller] = None
            seen.add((caller, callee))
    return [each for each in found if not each.is_frozen and "strictfp" not in each.attributes]


def _variables(function: Function) -> dict[Value, list[Store]]:
    """The slots that are only loaded and stored whole, with their stores."""

    def is_plain(slot: Alloca, user: User, position: int) -> bool:
        if isinstance(user, Load | Store):
            is_whole = user.accessed_type == slot.allocated_type
            return user.is_simple and position == user.POINTER and is_whole
        return _is_lifetime_mark(user)

    return {
        slot: [user for user in slot.users if isinstance(user, Store)]
        for slot in function.entry
        if isinstance(slot, Alloca) and all(is_plain(slot, *use) for use in slot.uses)
    }


def _is_lifetime_mark(user: User) -> bool:
    return isinstance(user, Call) and user.intrinsic.startswith("llvm.lifetime.")


def _is_quiet(at: Instruction, variables: dict[Value, list[Store]], pure: list[Function]) -> bool:
    """Whether it touches no memory but the function's variables."""
    if isinstance(at, Load | Store):
        return at.pointer in variables
    if isinstance(at, Call):
        return _is_lifetime_mark(at) or (at.callee in pure and not at.bundles)
    return isinstance(at, Alloca | Binary | Cast | GetElementPtr) or at.opcode == "fneg"


class _Numbering:
    """Two values of one function with the same number are equal, if one dominates the other."""

    def __init__(self, function: Function, pure: list[Function]) -> None:
        self._pure, self._tree, self._variables = pure, dominators(function), _variables(function)
        self._numbers: dict[Value, int] = {}
        self._by_key: dict[Hashable, int] = {}
        self._stored: dict[Value, Value] = {}  # In variables, by this block so far.
        self._epoch: Value = function.entry  # Since which no other memory has changed.

    def repeats(self) -> Iterator[tuple[Call, Call]]:
        """Each call that is not needed, with the one that serves for it."""
        kept: dict[int, list[Call]] = {}
        for block in self._tree.order:
            self._stored, self._epoch = {}, block
            for at in block:
                self._visit(at)
                if isinstance(at, Call) and at.callee in self._pure and at.tail != "musttail":
                    alike = kept.setdefault(self._number(at), [])
                    serving = (c for c in alike[-_MAX_EARLIER:] if self._tree.dominates(c, at))
                    if earlier := next(serving, None):
                        yield at, earlier
                    else:
                        alike.append(at)

    def _visit(self, at: Instruction) -> None:
        if isinstance(at, Load) and at.is_simple:
            self._numbers[at] = self._loaded(at)
        elif not _is_quiet(at, self._variables, self._pure):
            self._epoch = at
        elif isinstance(at, Store):
            self._stored[at.pointer] = at.value
        elif not isinstance(at, Alloca):
            self._numbers[at] = self._intern(_operation(at), *map(self._number, at.operands))

    def _loaded(self, load: Load) -> int:
        stores = self._variables.get(load.pointer)
        if stores is None or _promises(load):
            since = self._epoch if stores is None else load
            return self._intern(_operation(load), self._number(load.pointer), since)
        if load.pointer in self._stored:
            return self._number(self._stored[load.pointer])
        if len(stores) == 1 and self._tree.dominates(stores[0], load):
            return self._number(stores[0].value)
        return self._intern(load.pointer, load.block)  # What it held as the block began.

    def _number(self, value: Value) -> int:
        if value in self._numbers:
            return self._numbers[value]
        return self._intern(repr(value) if isinstance(value, Literal) else value)

    def _intern(self, *key: Hashable) -> int:
        return self._by_key.setdefault(key, len(self._by_key))


def _operation(at: Instruction) -> Hashable:
    """All that decides its result, but for the operands."""
    details: tuple[object, ...] = ()
    if isinstance(at, GetElementPtr):
        details = (at.element_type,)
    elif isinstance(at, Call):
        details = (at.return_attributes, *at.argument_attributes)
    return at.opcode, at.type, at.flags, _promises(at), *map(str, details)


def _promises(at: Instruction) -> frozenset[tuple[str, str]]:
    return frozenset(item for item in at.metadata.items() if item[0] not in ("dbg", "tbaa"))
