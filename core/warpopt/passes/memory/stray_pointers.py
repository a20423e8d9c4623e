"""Where a program would see that an address outside its object was cut to 32 bits.

A *stray* is a shared, constant or local pointer that may lie outside its object. Codegen moves
generic pointers into the space of their objects, so those count too. It takes along a null that
is chosen or compared with them, and 32 bits cannot tell that null from an address in the space.
"""

from __future__ import annotations

from collections.abc import Iterator

from warpopt.analysis.addresses import bases
from warpopt.analysis.graphs import reachable_from
from warpopt.ir import (
    Alloca,
    Call,
    DataLayout,
    Expression,
    Instruction,
    Literal,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    PointerType,
    User,
    Value,
    scalar_type,
)
from warpopt.targets import Space

_CLUSTER = 7
SHORT_SPACES = (Space.SHARED, Space.CONSTANT, Space.LOCAL, _CLUSTER)
_STEPS = ("getelementptr", "phi", "select")


def is_short(value: Value) -> bool:
    return _space(value) in SHORT_SPACES


def seeing_strays(users: list[User], layout: DataLayout) -> Iterator[User]:
    """Those of a function's instructions and constants that depend on all the bits of a stray."""

    def may_be_short(value: Value) -> bool:
        return not _spaces(value, layout).isdisjoint(SHORT_SPACES)

    def stays_short(user: User) -> bool:
        if _opcode(user) == "addrspacecast":
            return is_short(user)
        return _opcode(user) in _STEPS and len(_spaces(user, layout)) == 1

    for user in users:
        if (
            _opcode(user) == "icmp"
            and _takes_number(user)
            and any(map(may_be_short, user.operands))
        ):
            yield user
    here = set(users)
    starts = [user for user in users if _may_stray(user) and may_be_short(user)]
    for stray in reachable_from(starts, lambda value: filter(stays_short, value.users)):
        for user, position in stray.uses:
            if user in here and not (stays_short(user) or _accesses(user, position)):
                yield user


def may_lose_its_number(choice: User, layout: DataLayout) -> bool:
    """Whether codegen may take a chosen null into a short space and back, at either width."""
    spaces = _spaces(choice, layout)
    if not _takes_number(choice) or spaces.isdisjoint(SHORT_SPACES):
        return False
    derived = reachable_from([choice], lambda v: (u for u in v.users if _opcode(u) in _STEPS))
    return any(
        _opcode(user) not in ("", "icmp", *_STEPS) and not _accesses(user, position)
        for pointer in derived
        for user, position in pointer.uses
    )


def _may_stray(user: User) -> bool:
    if _opcode(user) == "getelementptr":
        assert isinstance(user, Instruction | Expression)
        return "inbounds" not in user.flags
    if _opcode(user) == "inttoptr":
        return is_short(user)
    return _opcode(user) in ("phi", "select", "addrspacecast") and _takes_number(user)


def _takes_number(user: User) -> bool:
    return any(map(is_number, user.operands))


def is_number(value: Value) -> bool:
    """Whether it is a generic pointer that is constant and has no object, as null."""
    if _space(value) != Space.GENERIC:
        return False
    if isinstance(value, Literal):
        return not value.is_undefined
    return isinstance(value, Expression) and value.opcode == "inttoptr"


def _spaces(pointer: Value, layout: DataLayout) -> set[int | None]:
    """Those that codegen may find for it."""
    found = set[int | None]()
    for base in [pointer] if is_short(pointer) else bases(pointer, layout):
        if isinstance(base, Alloca):
            found.add(Space.LOCAL)
        elif _may_be_seen_through(base, layout):
            found.update((Space.GENERIC, *SHORT_SPACES))
        elif not isinstance(base, Literal) and not is_number(base):
            found.add(_space(base))
    return found


def _may_be_seen_through(base: Value, layout: DataLayout) -> bool:
    """Codegen runs SROA before it infers spaces, and follows a mask."""
    if _space(base) != Space.GENERIC:
        return False
    if isinstance(base, Load):
        return any(isinstance(slot, Alloca) for slot in bases(base.pointer, layout))
    return isinstance(base, Call) and base.intrinsic.startswith("llvm.ptrmask.")


def _space(value: Value) -> int | None:
    type_ = scalar_type(value.type)
    return type_.space if isinstance(type_, PointerType) else None


def _opcode(user: User) -> str:
    return user.opcode if isinstance(user, Instruction | Expression) else ""


def _accesses(user: User, position: int) -> bool:
    if isinstance(user, MemoryInstruction):
        return position == user.POINTER
    return isinstance(user, Instruction) and MemoryIntrinsic.of(user) is not None
