"""Fixes that several passes offer. Each is offered only where it is not in place and can work."""

from __future__ import annotations

from warpopt.analysis.callees.openmp import is_runtime
from warpopt.analysis.calls import is_recursive
from warpopt.errors import clip
from warpopt.ir import (
    Argument,
    Call,
    Function,
    Global,
    InlineAsm,
    Instruction,
    MemoryInstruction,
    MemoryIntrinsic,
    PointerType,
    Value,
)
from warpopt.symbols import short_name
from warpopt.wording import named

_DRIVER_FIXES = {
    "__assertfail": "Give the assertion string literals, or compile it out with -DNDEBUG.",
    "vprintf": "`printf` takes its arguments on the stack. Leave it out of release builds.",
}
_LIBRARY_PREFIXES = ("__nv_", "__internal_", "__ocml_", "__ockl_", "__kmpc_", "llvm.")
_PASS_VALUES = "Pass and return values, not addresses."
_ADDRESSING = ("getelementptr", "addrspacecast", "phi", "select")


def is_users(function: Function) -> bool:
    """Whether the user can edit it: it is no library's, and the compiler did not outline it."""
    name = function.name
    return not (is_runtime(name) or name.startswith(_LIBRARY_PREFIXES) or "omp_outlined" in name)


def call_fix(call: Instruction) -> str:
    """For a call that needs an object's address. It is empty if nothing can be done."""
    if not isinstance(call, Call) or isinstance(call.callee, InlineAsm):
        return _PASS_VALUES
    callee = call.callee
    if not isinstance(callee, Global):
        return "Call the function directly, not through a pointer."
    if not isinstance(callee, Function):
        return _PASS_VALUES
    if not callee.is_defined and callee.name in _DRIVER_FIXES:
        return _DRIVER_FIXES[callee.name]
    return (inlining_fix(callee) or _PASS_VALUES) if is_users(callee) else ""


def inlining_fix(function: Function) -> str | None:
    """What would have a function inlined."""
    name = f"`{clip(short_name(function.symbol), 120)}`"
    if not is_users(function) or function.variadic or function.is_kernel:
        return None
    if not function.is_defined:
        return f"Define {name} in this file, so that it can be inlined."
    if function.is_frozen:
        return f"Optimize {name} at -O3, without `optnone`."
    if is_recursive(function):
        return f"Turn the recursion of {name} into a loop, so that it can be inlined."
    if "noinline" in function.attributes:
        return f"Remove `__noinline__` from {name}, so that it can be inlined."
    if not function.may_be_copied:
        return f"Define {name} as `static` or `inline`, so that it can be inlined."
    return None if "alwaysinline" in function.attributes else f"Mark {name} `__forceinline__`."


def restrict_fix(access: Instruction, other: Instruction) -> str | None:
    """For two accesses that may overlap. It helps only if they go through different parameters."""
    ours, theirs = _parameters(access), _parameters(other)
    if not ours or not theirs or ours & theirs:
        return None
    if access.function is not other.function:
        return None
    if any(all("noalias" in each.attributes for each in side) for side in (ours, theirs)):
        return None
    plain = sorted((a for a in ours | theirs if "noalias" not in a.attributes), key=_position)
    return f"If they never overlap, declare {' and '.join(map(named, plain))} `__restrict__`."


def _position(argument: Argument) -> int:
    return argument.position


def _parameters(access: Instruction) -> set[Argument]:
    """The pointer parameters that the address comes from, or none if it has another source."""
    pending: list[Value]
    if isinstance(access, MemoryInstruction):
        pending = [access.pointer]
    else:
        pending = [access.operands[0]] if MemoryIntrinsic.of(access) else []
    found, seen = set(), set(pending)
    while pending:
        value = pending.pop()
        if isinstance(value, Argument) and not value.byval_type:
            found.add(value)
        elif isinstance(value, Instruction) and value.opcode in _ADDRESSING:
            inputs = {o for o in value.operands if isinstance(o.type, PointerType)} - seen
            seen |= inputs
            pending += inputs
        else:
            return set()
    return found
