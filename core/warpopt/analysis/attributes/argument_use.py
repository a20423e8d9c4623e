"""What a function may do with a pointer that it is given: read, write, keep or free it."""

from __future__ import annotations

from enum import Flag, auto

from warpopt.analysis.addresses import decompose
from warpopt.analysis.attributes import pointer_walk
from warpopt.analysis.effects import exact_callee, may_free
from warpopt.analysis.solver import Attribute
from warpopt.ir import Alloca, Argument, Call


class Use(Flag):
    NONE = 0
    READ = auto()
    WRITE = auto()
    CAPTURE = auto()
    FREE = auto()
    ANY = READ | WRITE | CAPTURE | FREE


class ArgumentUse(Attribute[Argument, Use]):
    best, worst = Use.NONE, Use.ANY

    def update(self) -> Use:
        walk = pointer_walk.Walk(self, self.position, enters_calls=False)
        info, function = walk.run(), self.position.function
        # A copy in any other frame or object might outlive the call.
        holders = {decompose(store.pointer, self.solver.layout).base for store in walk.stores}
        is_own = all(isinstance(h, Alloca) and h.function is function for h in holders)
        if not info.is_closed or not is_own or holders != set(info.holders):
            return Use.ANY
        found = self.state | (Use.CAPTURE if walk.is_observed else Use.NONE)
        found |= Use.WRITE if "writable" in self.position.attributes else Use.NONE
        found |= Use.FREE | Use.WRITE | Use.READ if info.frees else Use.NONE
        for access in info.accesses:
            found |= Use.WRITE if access.is_write else Use.READ
            if isinstance(at := access.instruction, Call) and not exact_callee(at) and may_free(at):
                found |= Use.FREE
        for call, position in walk.passed:
            callee = exact_callee(call)
            assert callee
            inner = self.ask(ArgumentUse, callee.arguments[position])
            found |= Use.ANY if Use.CAPTURE in inner and call.uses else inner  # It may come back.
        return found
