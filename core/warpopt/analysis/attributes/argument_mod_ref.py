"""What a function may do with a pointer that it is given: read, write, keep or free it."""

from __future__ import annotations

from enum import Flag, auto

from warpopt.analysis.addresses import decompose
from warpopt.analysis.attributes import pointer_walk
from warpopt.analysis.effects import exact_callee, may_free
from warpopt.analysis.solver import Attribute
from warpopt.ir import Alloca, Argument, Call


class ModRef(Flag):
    NONE = 0
    READ = auto()
    WRITE = auto()
    CAPTURE = auto()
    FREE = auto()
    ANY = READ | WRITE | CAPTURE | FREE


class ArgumentModRef(Attribute[Argument, ModRef]):
    best, worst = ModRef.NONE, ModRef.ANY

    def update(self) -> ModRef:
        walk = pointer_walk.Walk(self, self.position, enters_calls=False)
        info, function = walk.run(), self.position.function
        # A copy in any other frame or object might outlive the call.
        holders = {decompose(store.pointer, self.solver.layout).base for store in walk.stores}
        is_own = all(isinstance(h, Alloca) and h.function is function for h in holders)
        if not info.is_closed or not is_own or holders != set(info.holders):
            return ModRef.ANY
        found = self.state | (ModRef.CAPTURE if walk.is_observed else ModRef.NONE)
        found |= ModRef.WRITE if "writable" in self.position.attributes else ModRef.NONE
        found |= ModRef.FREE | ModRef.WRITE | ModRef.READ if info.frees else ModRef.NONE
        for access in info.accesses:
            found |= ModRef.WRITE if access.is_write else ModRef.READ
            if isinstance(at := access.instruction, Call) and not exact_callee(at) and may_free(at):
                found |= ModRef.FREE
        for call, position in walk.passed:
            callee = exact_callee(call)
            assert callee
            inner = self.ask(ArgumentModRef, callee.arguments[position])
            found |= (
                ModRef.ANY if ModRef.CAPTURE in inner and call.uses else inner
            )  # It may come back.
        return found
