"""What an instruction may write, and how it orders threads, without looking into any callee."""

from __future__ import annotations

from enum import Flag, auto
from typing import NamedTuple

from warpopt.analysis.callees import Trait, traits_of
from warpopt.ir import (
    NO_ATTRIBUTES,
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

_SYNCS = {Trait.FENCE: Sync.ANY, Trait.BARRIER: Sync.BARRIER, Trait.COMPILER_BARRIER: Sync.SIGNAL}
_TOUCHES_MEMORY = Trait.LOADS | Trait.STORES | Trait.FENCE | Trait.COMPILER_BARRIER
_NARROW_SCOPES = ("singlethread", "wavefront", "workgroup", "block")


def exact_callee(instruction: Instruction) -> Function | None:
    """The function whose body a call runs, if that is known."""
    if not isinstance(instruction, Call) or not isinstance(callee := instruction.callee, Function):
        return None
    return callee if callee.is_exact and callee.function_type == instruction.function_type else None


def effects_of(instruction: Instruction) -> Effects:
    """For a call with an `exact_callee`, this is only what the attributes promise."""
    if isinstance(instruction, MemoryInstruction):
        size = instruction.function.module.layout.store_size(instruction.accessed_type)
        writes = () if isinstance(instruction, Load) else (Write(instruction.pointer, size),)
        sync = Sync.NONE if instruction.is_simple else _ordering(instruction.atomicity)
        return Effects(writes, sync=sync)
    if isinstance(instruction, Call):
        return _call_effects(instruction)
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
    """The attributes of a call and of its callee. For asm, only what its text bears out."""
    if isinstance(call.callee, InlineAsm):
        traits = traits_of(call)
        only_computes = traits is not None and not traits & _TOUCHES_MEMORY
        return [call.attributes if only_computes else NO_ATTRIBUTES]
    if isinstance(call.callee, Function):
        return [call.attributes, call.callee.attributes]
    return [call.attributes]


def is_pure(call: Call) -> bool:
    """Whether it is promised to touch no memory."""
    return any(each.get("memory") == "none" for each in promises(call))


def may_free(call: Call) -> bool:
    if (traits := traits_of(call)) is not None and Trait.BY_ATTRIBUTES not in traits:
        return Trait.FREES in traits
    return not (call.intrinsic or is_pure(call) or any("nofree" in p for p in promises(call)))


def may_cross_lanes(call: Call) -> bool:
    """Whether values may pass between the lanes of a warp, other than through memory."""
    if (traits := traits_of(call)) is not None:
        return Trait.CROSS_LANE in traits
    is_convergent = any("convergent" in each for each in promises(call))
    return is_convergent or isinstance(call.callee, InlineAsm)


def _ordering(atomicity: Atomicity | None) -> Sync:
    sync, ordering = Sync.SIGNAL, atomicity.ordering if atomicity else ""
    if "rel" in ordering or "seq_cst" in ordering:
        sync |= Sync.RELEASE
    if atomicity and ("acq" in ordering or "seq_cst" in ordering):
        is_narrow = (atomicity.scope or "").startswith(_NARROW_SCOPES)
        sync |= Sync.ACQUIRE if is_narrow else Sync.ACQUIRE | Sync.WIDE
    return sync


def _call_effects(call: Call) -> Effects:
    if copy := MemoryIntrinsic.of(call):
        sync = Sync.SIGNAL if copy.is_volatile else Sync.NONE
        return Effects((Write(copy.destination, copy.size),), sync=sync)
    traits = traits_of(call)
    if traits is None or Trait.BY_ATTRIBUTES in traits:
        return _promised_effects(call, is_listed=traits is not None)
    if Trait.STORES in traits:
        return ANYTHING
    writes: tuple[Write, ...] = ()
    if Trait.FREES in traits:  # The allocator may give the bytes to someone who writes them.
        writes = (Write(call.arguments[0], None),)
    elif Trait.ZEROES in traits:
        writes = (Write(call, None),)
    sync = next((sync for trait, sync in _SYNCS.items() if trait in traits), Sync.NONE)
    hides_addresses = traits & (Trait.LOADS | Trait.CONVERTS_ADDRESS)
    return Effects(writes, sync=sync, is_understood=not hides_addresses)


def _promised_effects(call: Call, is_listed: bool) -> Effects:
    stated = promises(call)

    def may_write(location: str) -> bool:
        return all("write" in each.memory_access(location) for each in stated)

    if may_write("other"):
        return ANYTHING
    pointers = [a for a in call.arguments if isinstance(scalar_type(a.type), PointerType)]
    writes = tuple(Write(pointer, None) for pointer in pointers if may_write("argmem"))
    sync = Sync.NONE if is_pure(call) or any("nosync" in each for each in stated) else Sync.ANY
    if call.intrinsic and not is_listed:
        # LLVM marks intrinsics `nosync` by default, even atomics, polling loads and waits.
        sync |= Sync.ANY if any("convergent" in each for each in stated) else Sync.SIGNAL
    return Effects(writes, False, sync, is_understood=False)
