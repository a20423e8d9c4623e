"""Which functions a function can lead to."""

from __future__ import annotations

from warpopt.ir import Call, Function, InlineAsm


def reached_from(start: Function) -> list[Function]:
    """The definitions that may run during a call, itself first. A pointer may lead to any."""
    reached = {start: None}
    pending = [start]
    while pending:
        for call in (i for i in pending.pop().instructions() if isinstance(i, Call)):
            if not isinstance(call.callee, Function | InlineAsm):
                return list(dict.fromkeys([start, *start.module.definitions]))
            if isinstance(callee := call.callee, Function) and callee.is_defined:
                pending += [callee] * (callee not in reached)
                reached[callee] = None
    return list(reached)
