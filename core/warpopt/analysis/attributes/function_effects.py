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


class Effect(Flag):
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


_ARGUMENTS = Effect.READS_ARGUMENTS | Effect.WRITES_ARGUMENTS
_PROMISED = {
    "none": Effect.NONE,
    "read": Effect.READS,
    "argmem: read": Effect.READS_ARGUMENTS,
    "argmem: write": Effect.WRITES_ARGUMENTS,
    "argmem: readwrite": _ARGUMENTS,
}


class FunctionEffects(Attribute[Function, Effect]):
    best, worst = Effect.NONE, Effect.ANY

    def update(self) -> Effect:
        found = self.state
        if any("writable" in argument.attributes for argument in self.position.arguments):
            found |= Effect.WRITES_ARGUMENTS  # LLVM may add a store.
        for instruction in self.position.instructions():
            if isinstance(instruction, MemoryInstruction | Call | Fence | Opaque):
                found |= self._of(instruction)
                if found is Effect.ANY:
                    break
        return found

    def _of(self, at: Instruction) -> Effect:
        if isinstance(at, MemoryInstruction):
            kinds = {Load: Effect.READS, Store: Effect.WRITES}
            effect = self._through(at.pointer, kinds.get(type(at), Effect.READS | Effect.WRITES))
            return effect if at.is_simple else effect | Effect.HIDDEN | Effect.SYNCHRONIZES
        if not isinstance(at, Call):
            return Effect.ANY if isinstance(at, Opaque) else Effect.ANY & ~Effect.FREES
        if (copy := MemoryIntrinsic.of(at)) and not copy.is_volatile:
            read = self._through(copy.source, Effect.READS) if copy.is_copy else Effect.NONE
            return read | self._through(copy.destination, Effect.WRITES)
        if is_lifetime_marker(at):
            return Effect.NONE
        callee = exact_callee(at)
        inner = (
            self.ask(FunctionEffects, callee) if callee and not at.bundles else self._promised(at)
        )
        found = inner & ~_ARGUMENTS
        given = Effect.READS if Effect.READS_ARGUMENTS in inner else Effect.NONE
        given |= Effect.WRITES if Effect.WRITES_ARGUMENTS in inner else Effect.NONE
        for argument, stated in zip(at.arguments, at.argument_attributes, strict=True):
            if isinstance(scalar_type(argument.type), PointerType):
                found |= self._through(argument, Effect.READS if "byval" in stated else given)
        return found

    def _promised(self, call: Call) -> Effect:
        found = Effect.READS | Effect.WRITES | Effect.HIDDEN
        for promise in promises(call):
            found &= _PROMISED.get(promise.get("memory") or "", found)
        found |= Effect.FREES if may_free(call) else Effect.NONE
        return found | (Effect.SYNCHRONIZES if synchronizes(call) else Effect.NONE)

    def _through(self, pointer: Value, effect: Effect) -> Effect:
        """Of an effect on both kinds of memory, what can happen through one pointer."""
        found = Effect.NONE
        for base in bases(pointer, self.solver.layout) if effect else ():
            if not isinstance(base, Alloca):
                found |= effect & _ARGUMENTS if isinstance(base, Argument) else effect
        return found


def synchronizes(at: Instruction) -> bool:
    """Whether it may meet another thread. The end of a thread hands what it wrote to the host."""
    if isinstance(at, Call) and (may_cross_lanes(at) or has_trait(at, Trait.ENDS_THREAD)):
        return True
    return bool(effects_of(at).sync)
