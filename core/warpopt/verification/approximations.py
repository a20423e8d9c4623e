"""Finds where a step has used a call's permission to be approximate.

`afn` allows any approximation, and sets no bound on the error. So results that differ after such a
step prove it neither right nor wrong, and no tolerance could: a branch or an index can magnify the
last bit. Results that agree count as they always do.
"""

from __future__ import annotations

from warpopt.analysis.callees.library import is_libdevice
from warpopt.ir import Call, Function, Module


def is_approximated(name: str, before: Module, after: Module) -> bool:
    """Whether a function has traded `afn` calls of math functions for the hardware's."""
    old = before.globals.get(name)
    if not isinstance(old, Function):
        return False
    olds, news = _calls(old), _calls(after.function(name))
    has_fewer_permits = sum(map(_is_permit, news)) < sum(map(_is_permit, olds))
    return has_fewer_permits and sum(map(_is_hardware, news)) > sum(map(_is_hardware, olds))


def _calls(function: Function) -> list[Call]:
    return [each for each in function.instructions() if isinstance(each, Call)]


def _is_permit(call: Call) -> bool:
    callee = call.callee
    is_math = bool(call.intrinsic) or (isinstance(callee, Function) and is_libdevice(callee))
    return is_math and not _is_hardware(call) and not {"afn", "fast"}.isdisjoint(call.flags)


def _is_hardware(call: Call) -> bool:
    return ".approx." in call.intrinsic or call.intrinsic == "llvm.tanh.f32"
