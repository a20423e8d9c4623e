"""What a call of a function may do to memory that is not its own stack."""

from __future__ import annotations

from enum import Flag, auto

from warpopt.analysis.addresses import bases
from warpopt.analysis.callees import Trait, has_trait
from warpopt.analysis.effects import effects_of, exact_callee, may_cross_lanes, may_free, promises
from warpopt.analysis.solver import Attribute
from warpopt.ir import (
    Alloca,
    Argument,
    Call,
    Fence,
    Function,
    Instruction,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    Opaque,
    PointerType,
    Store,
    Value,
    is_lifetime_marker,
    scalar_type,
)


class Behavior(Flag):
    NONE = 0
    READS_ARGUMENTS = auto()
    WRITES_ARGUMENTS = auto()
    READS_OTHER = auto()
    WRITES_OTHER = auto()
    HIDDEN = auto()  # It touches what `memory(...)` has other words for.
    FREES = auto()
    SYNCHRONIZES = auto()

    READS = READS_ARGUMENTS | READS_OTHER
    WRITES = WRITES_ARGUMENTS | WRITES_OTHER
    ANY = READS | WRITES | HIDDEN | FREES | SYNCHRONIZES


_ARGUMENTS = Behavior.READS_ARGUMENTS | Behavior.WRITES_ARGUMENTS
_PROMISED = {
    "none": Behavior.NONE,
    "read": Behavior.READS,
    "argmem: read": Behavior.READS_ARGUMENTS,
    "argmem: write": Behavior.WRITES_ARGUMENTS,
    "argmem: readwrite": _ARGUMENTS,
}


class FunctionEffects(Attribute[Function, Behavior]):
    best, worst = Behavior.NONE, Behavior.ANY

    def update(self) -> Behavior:
        found = self.state
        if any("writable" in argument.attributes for argument in self.position.arguments):
            found |= Behavior.WRITES_ARGUMENTS  # LLVM may add a store.
        for instruction in self.position.instructions():
            if isinstance(instruction, MemoryInstruction | Call | Fence | Opaque):
                found |= self._of(instruction)
                if found is Behavior.ANY:
                    break
        return found

    def _of(self, at: Instruction) -> Behavior:
        if isinstance(at, MemoryInstruction):
            kinds = {Load: Behavior.READS, Store: Behavior.WRITES}
            effect = self._through(
                at.pointer, kinds.get(type(at), Behavior.READS | Behavior.WRITES)
            )
            return effect if at.is_simple else effect | Behavior.HIDDEN | Behavior.SYNCHRONIZES
        if not isinstance(at, Call):
            return Behavior.ANY if isinstance(at, Opaque) else Behavior.ANY & ~Behavior.FREES
        if (copy := MemoryIntrinsic.of(at)) and not copy.is_volatile:
            read = self._through(copy.source, Behavior.READS) if copy.is_copy else Behavior.NONE
            return read | self._through(copy.destination, Behavior.WRITES)
        if is_lifetime_marker(at):
            return Behavior.NONE
        callee = exact_callee(at)
        inner = (
            self.ask(FunctionEffects, callee) if callee and not at.bundles else self._promised(at)
        )
        found = inner & ~_ARGUMENTS
        given = Behavior.READS if Behavior.READS_ARGUMENTS in inner else Behavior.NONE
        given |= Behavior.WRITES if Behavior.WRITES_ARGUMENTS in inner else Behavior.NONE
        for argument, stated in zip(at.arguments, at.argument_attributes, strict=True):
            if isinstance(scalar_type(argument.type), PointerType):
                found |= self._through(argument, Behavior.READS if "byval" in stated else given)
        return found

    def _promised(self, call: Call) -> Behavior:
        found = Behavior.READS | Behavior.WRITES | Behavior.HIDDEN
        for promise in promises(call):
            found &= _PROMISED.get(promise.get("memory") or "", found)
        found |= Behavior.FREES if may_free(call) else Behavior.NONE
        return found | (Behavior.SYNCHRONIZES if synchronizes(call) else Behavior.NONE)

    def _through(self, pointer: Value, effect: Behavior) -> Behavior:
        """Of an effect on both kinds of memory, what can happen through one pointer."""
        found = Behavior.NONE
        for base in bases(pointer, self.solver.layout) if effect else ():
            if not isinstance(base, Alloca):
                found |= effect & _ARGUMENTS if isinstance(base, Argument) else effect
        return found


def synchronizes(at: Instruction) -> bool:
    """Whether it may meet another thread. The end of a thread hands what it wrote to the host."""
    if isinstance(at, Call) and (may_cross_lanes(at) or has_trait(at, Trait.ENDS_THREAD)):
        return True
    return bool(effects_of(at).sync)
