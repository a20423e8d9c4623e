"""What an instruction may write, and how it orders threads, without looking into any callee."""

from __future__ import annotations

import re
from enum import Flag, auto
from typing import NamedTuple

from warpopt.ir import (
    Attributes,
    Call,
    Fence,
    Function,
    InlineAsm,
    Instruction,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    Opaque,
    PointerType,
    Value,
    scalar_type,
)
from warpopt.ir.instructions import Atomicity
from warpopt.targets import Target


class Sync(Flag):
    NONE = 0
    RELEASE = auto()  # Other threads may come to see what this one has written.
    ACQUIRE = auto()  # It may come to see what others have written.
    WIDE = auto()  # And those others may be outside its block, or outside the launch.
    SIGNAL = auto()  # An atomic, a volatile access or a fence: memory may be a channel.

    BARRIER = RELEASE | ACQUIRE
    ANY = RELEASE | ACQUIRE | WIDE | SIGNAL


class Write(NamedTuple):
    pointer: Value
    size: int | None  # None: anywhere in the object.


class Effects(NamedTuple):
    writes: tuple[Write, ...] = ()
    writes_anything: bool = False
    sync: Sync = Sync.NONE
    is_understood: bool = True  # If not, it may keep its operands, and write or return any address.


NOTHING = Effects()
ANYTHING = Effects((), True, Sync.ANY, False)

_HARMLESS = re.compile(
    r"llvm\.(lifetime\..*|invariant\..*|assume|(debug)?trap|sideeffect|donothing|prefetch.*"
    r"|experimental\.noalias\.scope\.decl|stack(save|restore).*|fake\.use)"
    r"|malloc|aligned_alloc|free|vprintf|__assertfail"
)
_NARROW_SCOPES = ("singlethread", "wavefront", "workgroup", "block")


def exact_callee(instruction: Instruction) -> Function | None:
    """The function whose body a call runs, if that is known."""
    if not isinstance(instruction, Call) or not isinstance(callee := instruction.callee, Function):
        return None
    return callee if callee.is_exact and callee.function_type == instruction.function_type else None


def effects_of(instruction: Instruction, target: Target) -> Effects:
    """For a call with an `exact_callee`, this is only what the attributes promise."""
    if isinstance(instruction, MemoryInstruction):
        size = instruction.function.module.layout.store_size(instruction.accessed_type)
        writes = () if isinstance(instruction, Load) else (Write(instruction.pointer, size),)
        sync = Sync.NONE if instruction.is_simple else _ordering(instruction.atomicity)
        return Effects(writes, sync=sync)
    if isinstance(instruction, Call):
        return _call_effects(instruction, target)
    if isinstance(instruction, Fence):
        return Effects(sync=_ordering(instruction.atomicity))
    return ANYTHING if isinstance(instruction, Opaque) else NOTHING


def is_removable(instruction: Instruction) -> bool:
    """Whether it does nothing but give its result."""
    if isinstance(instruction, Call):
        callee = instruction.callee
        if (
            not isinstance(callee, Function)
            or instruction.bundles
            or instruction.tail == "musttail"
        ):
            return False
        stated = callee.attributes
        only_reads = stated.get("memory") in ("none", "read", "argmem: read")
        return only_reads and all(name in stated for name in ("willreturn", "nounwind", "nosync"))
    if isinstance(instruction, MemoryInstruction):
        return isinstance(instruction, Load) and instruction.is_simple
    return not instruction.is_terminator and not isinstance(instruction, Fence | Opaque)


def promises(call: Call) -> list[Attributes]:
    """The attributes of a call, and of its callee if that is known."""
    return [
        call.attributes,
        *([call.callee.attributes] if isinstance(call.callee, Function) else []),
    ]


def is_pure(call: Call) -> bool:
    """Whether it is promised to touch no memory."""
    return any(each.get("memory") == "none" for each in promises(call))


def may_free(call: Call) -> bool:
    is_harmless = call.intrinsic or call.callee.name in ("malloc", "calloc", "vprintf")
    return not (is_harmless or is_pure(call) or any("nofree" in each for each in promises(call)))


def _ordering(atomicity: Atomicity | None) -> Sync:
    sync, ordering = Sync.SIGNAL, atomicity.ordering if atomicity else ""
    if "rel" in ordering or "seq_cst" in ordering:
        sync |= Sync.RELEASE
    if atomicity and ("acq" in ordering or "seq_cst" in ordering):
        is_narrow = (atomicity.scope or "").startswith(_NARROW_SCOPES)
        sync |= Sync.ACQUIRE if is_narrow else Sync.ACQUIRE | Sync.WIDE
    return sync


def _call_effects(call: Call, target: Target) -> Effects:
    if copy := MemoryIntrinsic.of(call):
        sync = Sync.SIGNAL if copy.is_volatile else Sync.NONE
        return Effects((Write(copy.destination, copy.size),), sync=sync)
    callee, promises = call.callee, [call.attributes]
    if isinstance(callee, InlineAsm) and '"", "' in callee.text and not call.arguments:
        return Effects(sync=Sync.SIGNAL, is_understood=not call.uses)  # It has no text.
    if isinstance(callee, Function):
        promises.append(callee.attributes)
        if not callee.is_defined:
            name = callee.name.removeprefix(target.intrinsic_prefix) if call.intrinsic else ""
            if _HARMLESS.fullmatch(callee.name) or target.hints.fullmatch(name):
                return NOTHING
            if callee.name == "calloc" and isinstance(call.type, PointerType):
                return Effects((Write(call, None),))
            if target.barriers.fullmatch(name):
                return Effects(sync=Sync.BARRIER)
            if target.fences.fullmatch(name):
                return Effects(sync=Sync.ANY)

    def may(access: str, location: str) -> bool:
        return all(access in promise.memory_access(location) for promise in promises)

    is_volatile_asm = isinstance(callee, InlineAsm) and callee.text.startswith("asm sideeffect")
    if may("write", "other") or is_volatile_asm:
        return ANYTHING
    pointers = [a for a in call.arguments if isinstance(scalar_type(a.type), PointerType)]
    writes = tuple(Write(pointer, None) for pointer in pointers if may("write", "argmem"))
    if call.intrinsic and not writes and not may("read", "argmem") and not may("read", "other"):
        return NOTHING  # It only computes, or moves values between lanes.
    is_private = any("nosync" in p or p.get("memory") == "none" for p in promises)
    return Effects(writes, False, Sync.NONE if is_private else Sync.ANY, is_understood=False)
