"""What is done with an object's address: who reads it, who writes it, and whether it escapes.

The walk follows every pointer that is derived from the object's, into callees whose bodies are
the ones that will run. A use that it does not understand counts as an escape.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property, reduce
from typing import NamedTuple

from warpopt.analysis.addresses import step
from warpopt.analysis.effects import exact_callee
from warpopt.analysis.extents import EVERYWHERE, Extent, reach
from warpopt.ir import (
    Argument,
    Call,
    Compare,
    Function,
    GetElementPtr,
    InlineAsm,
    Instruction,
    Integer,
    Literal,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    Phi,
    PointerType,
    Store,
    Use,
    Value,
    common_alignment,
    is_lifetime_marker,
    space_of,
)
from warpopt.targets import Space, Target

ANY_ALIGNMENT = 1 << 32
"""What unknown code may assume: all the alignment that the pointer happens to have."""

SPACE_FACT = "noalias.addrspace"
"""The kind of metadata that says in which spaces an access's object cannot be."""


class Offset(NamedTuple):
    """`constant`, plus any multiple of `stride`."""

    constant: int = 0
    stride: int = 0

    @property
    def is_exact(self) -> bool:
        return self.stride == 0

    def join(self, other: Offset) -> Offset:
        stride = math.gcd(self.stride, other.stride, self.constant - other.constant)
        return Offset(self.constant, stride)

    def alignment(self, of_object: int) -> int:
        return common_alignment(of_object, self.constant, self.stride)


_ANYWHERE = Offset(0, 1)
_SIZES = ("dereferenceable", "dereferenceable_or_null")


@dataclass(frozen=True, eq=False)
class Access:
    """A read or a write. An instruction that does both has two."""

    instruction: Instruction
    position: int  # Of the pointer among the operands.
    is_write: bool
    root: Value  # The object.
    offset: Offset  # Of the pointer.
    span: Extent  # The bytes that it may touch, counted from the pointer.
    align: int  # The most that it assumes.
    is_call: bool = False  # Whether a callee, or the calling convention, needs the address.
    is_simple: bool = True  # Neither volatile nor atomic.
    is_partial: bool = False  # Whether it may leave some of its span alone.
    assumes_space: bool = False  # Whether it promises that the object is not in certain spaces.

    @property
    def pointer(self) -> Value:
        return self.instruction.operands[self.position]

    @property
    def extent(self) -> Extent | None:
        """The bytes that it touches, if they are always the same."""
        is_fixed = self.offset.is_exact and self.span.end < EVERYWHERE.end and not self.is_partial
        return self.span.shifted(self.offset.constant) if is_fixed else None

    @cached_property
    def reach(self) -> Extent:
        """The bytes that it may touch."""
        if self.offset.is_exact:
            return self.span.shifted(self.offset.constant)
        return reach(self.pointer, self.root, self.span, self.instruction.block)


class EscapeKind(Enum):
    """How an address escapes. Each value continues "its address ..."."""

    STORED = "is stored to memory by"
    INTEGER = "is turned into an integer by"
    COMPARED = "is compared with another by"
    CAST = "is cast to another address space by"
    ASM = "is given to"
    UNKNOWN_CALLEE = "may be kept or written through by"
    UNKNOWN_USE = "is used in a way that is not understood by"


class Escape(NamedTuple):
    instruction: Instruction
    why: EscapeKind


@dataclass
class PointerUses:
    """The uses of one object. After an escape, the lists are no longer all that can happen."""

    offsets: dict[Value, Offset] = field(default_factory=dict)  # Of each derived pointer.
    accesses: list[Access] = field(default_factory=list)
    merges: dict[Instruction, None] = field(default_factory=dict)  # Phis and selects.
    comparisons: list[Compare] = field(default_factory=list)  # Within the object, or with null.
    markers: list[Call] = field(default_factory=list)  # Of its lifetime.
    returns: list[Instruction] = field(default_factory=list)
    mixed_at: Instruction | None = None  # Gives a pointer that may be to this or another object.
    escape: Escape | None = None

    @property
    def reads(self) -> list[Access]:
        return [access for access in self.accesses if not access.is_write]

    @property
    def writes(self) -> list[Access]:
        return [access for access in self.accesses if access.is_write]


class ArgumentSummary(NamedTuple):
    """What a callee does with a pointer."""

    writes: bool = True
    align: int = ANY_ALIGNMENT
    is_returned: bool = False
    escapes: EscapeKind | None = None
    span: Extent = EVERYWHERE  # What it may touch, or may assume that it can read.
    assumes_space: bool = False


class PointerAnalysis:
    """Remembers what callees do with their arguments. It outlives no edit, unless told."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self._summaries: dict[Argument, ArgumentSummary | None] = {}

    def uses_of(self, root: Argument | Instruction) -> PointerUses:
        return _Walk(self, root).run()

    def forget(self, edited: Function) -> None:
        """Drop what rests on a function's body or signature, for a pass that edits as it goes."""
        self._drop(edited)
        pending = [edited]
        while pending:
            callers = (call.function for call in pending.pop().calls())
            pending += [caller for caller in callers if self._drop(caller)]

    def _drop(self, function: Function) -> bool:
        known = [argument for argument in function.arguments if argument in self._summaries]
        for argument in known:
            del self._summaries[argument]
        return bool(known)

    def summary(self, call: Call, position: int) -> ArgumentSummary:
        """What a call does with the pointer at one position among its operands."""
        if (callee := exact_callee(call)) and position < len(callee.arguments):
            argument = callee.arguments[position]
            if summary := self._summary_of_body(argument):
                claims = [call.argument_attributes[position], argument.attributes]
                if summary.is_returned:
                    claims.append(call.return_attributes)
                stated = (claim.number("align") or 1 for claim in claims)
                size = max(claim.number(name) or 0 for claim in claims for name in _SIZES)
                span = summary.span.join(Extent(0, size))
                return summary._replace(align=max(summary.align, *stated), span=span)
        return promised_summary(call, position, self._target)

    def _summary_of_body(self, argument: Argument) -> ArgumentSummary | None:
        """None while the body is being walked, that is, for a recursive call."""
        if argument not in self._summaries:
            self._summaries[argument] = None
            uses = self.uses_of(argument)
            returned = argument.function.return_attributes.number("align") if uses.returns else 1
            reaches = [*(access.reach for access in uses.accesses), *_stops(argument, uses)]
            self._summaries[argument] = ArgumentSummary(
                writes=bool(uses.writes),
                align=max([returned or 1, *(access.align for access in uses.accesses)]),
                is_returned=bool(uses.returns),
                escapes=EscapeKind.UNKNOWN_CALLEE if uses.escape else None,
                span=EVERYWHERE if uses.returns else reduce(Extent.join, reaches, Extent(0, 0)),
                assumes_space=any(access.assumes_space for access in uses.accesses),
            )
        return self._summaries[argument]


def _stops(root: Argument, uses: PointerUses) -> Iterator[Extent]:
    """Where the addresses lie that are stepped from or compared. They must be in the object too."""
    for pointer in uses.offsets:
        for user in pointer.users:
            if isinstance(user, GetElementPtr | Compare):
                yield reach(pointer, root, Extent(0, 0), user.block)


def promised_summary(call: Call, position: int, target: Target) -> ArgumentSummary:
    """The summary by the attributes of the argument and of the function, on the call and callee."""
    callee = call.callee
    if isinstance(callee, InlineAsm):
        return ArgumentSummary(escapes=EscapeKind.ASM)
    if call.intrinsic.startswith(target.intrinsic_prefix):
        return ArgumentSummary(
            escapes=EscapeKind.UNKNOWN_USE
        )  # It may depend on the address space.
    if position >= len(call.arguments):  # In a bundle: an assumption only states facts.
        is_assumed = call.intrinsic == "llvm.assume"
        return (
            ArgumentSummary(writes=False)
            if is_assumed
            else ArgumentSummary(escapes=EscapeKind.UNKNOWN_USE)
        )
    promises = [(call.argument_attributes[position], call.attributes)]
    if (
        isinstance(callee, Function)
        and callee.function_type == call.function_type
        and position < len(callee.arguments)
    ):
        promises.append((callee.arguments[position].attributes, callee.attributes))
    if not any(argument.get("captures") == "none" for argument, _ in promises):
        return ArgumentSummary(escapes=EscapeKind.UNKNOWN_CALLEE)
    only_reads = any(
        "readonly" in argument
        or "readnone" in argument
        or "write" not in function.memory_access("argmem")
        for argument, function in promises
    )
    return ArgumentSummary(writes=not only_reads)


class _Walk:
    def __init__(self, analysis: PointerAnalysis, root: Argument | Instruction) -> None:
        self.analysis = analysis
        self.root = root
        self.module = root.function.module
        self.found = PointerUses()

    def run(self) -> PointerUses:
        self._derive_pointers()
        for pointer in self.found.offsets:
            for use in pointer.uses:
                self._classify(use)
        for merge in self.found.merges:
            merged = merge.operands[::2] if isinstance(merge, Phi) else merge.operands[1:]
            if not all(value in self.found.offsets or _is_undefined(value) for value in merged):
                self.found.mixed_at = self.found.mixed_at or merge
        for comparison in self.found.comparisons:
            others = [value for value in comparison.operands if value not in self.found.offsets]
            with_null = others and isinstance(others[0], Literal) and others[0].is_zero
            is_equality = comparison.predicate in ("eq", "ne")
            if not (with_null and is_equality) and (others or self.found.mixed_at):
                self._escape(comparison, EscapeKind.COMPARED)
        return self.found

    def _derive_pointers(self) -> None:
        offsets = self.found.offsets
        offsets[self.root] = Offset()
        pending: list[Value] = [self.root]
        while pending:
            pointer = pending.pop()
            for use in pointer.uses:
                if (offset := self._derived(use, offsets[pointer])) is not None:
                    old = offsets.get(use.user)
                    offsets[use.user] = offset if old is None else old.join(offset)
                    if offsets[use.user] != old:
                        pending.append(use.user)

    def _derived(self, use: Use, offset: Offset) -> Offset | None:
        """The offset of the user, if it is a pointer into the same object."""
        user = use.user
        if not isinstance(user, Instruction) or not isinstance(user.type, PointerType):
            return None
        if user.opcode in ("phi", "select"):
            return offset
        if isinstance(user, Call):
            if _is_by_value(user, use.position):
                return None
            return _ANYWHERE if self.analysis.summary(user, use.position).is_returned else None
        link = step(user, self.module.layout)
        if link is None or user.type.space not in (Space.GENERIC, Space.PARAM, space_of(self.root)):
            return None
        index = self.module.layout.index_type(user.type.space)
        stride = math.gcd(*link.scales.values())
        if stride and "inbounds" not in user.flags:  # Only a power of two survives a wrap.
            stride &= -stride
        constant = Integer(index, offset.constant + link.constant).value
        return Offset(constant, math.gcd(offset.stride, stride))

    def _classify(self, use: Use) -> None:
        user, position = use
        assert isinstance(user, Instruction), "only instructions can use a local value"
        if isinstance(user, Call):
            self._classify_call(user, position)
        elif user in self.found.offsets:
            if user.opcode in ("phi", "select"):
                self.found.merges[user] = None
        elif isinstance(user, MemoryInstruction):
            if position != user.POINTER:
                self._escape(user, EscapeKind.STORED)
                return
            span = Extent(0, self.module.layout.store_size(user.accessed_type))
            kind = {"is_simple": user.is_simple, "assumes_space": SPACE_FACT in user.metadata}
            if not isinstance(user, Store):
                self._add(use, False, span, user.align, **kind)
            if not isinstance(user, Load):
                self._add(use, True, span, user.align, **kind)
        elif isinstance(user, Compare):
            self.found.comparisons.append(user)
        elif user.opcode == "ret":
            self.found.returns.append(user)
        else:
            self._escape(user, _ESCAPES.get(user.opcode, EscapeKind.UNKNOWN_USE))

    def _classify_call(self, call: Call, position: int) -> None:
        use = Use(call, position)
        if is_lifetime_marker(call):
            self.found.markers.append(call)
        elif (intrinsic := MemoryIntrinsic.of(call)) and position < len(call.arguments):
            span = Extent(0, EVERYWHERE.end if intrinsic.size is None else intrinsic.size)
            is_write, align = position == intrinsic.DESTINATION, intrinsic.alignment(position)
            self._add(use, is_write, span, align, is_simple=not intrinsic.is_volatile)
        elif _is_by_value(call, position):
            attributes = call.argument_attributes[position]
            copied = self.module.parse_type(attributes.get("byval") or "")
            stated = [attributes.number(name) or 1 for name in ("align", "alignstack")]
            align = max(*stated, self.module.layout.alignment(copied))
            self._add(use, False, Extent(0, self.module.layout.size(copied)), align, is_call=True)
        else:
            summary = self.analysis.summary(call, position)
            if summary.escapes:
                self._escape(call, summary.escapes)
            kind = {"is_call": True, "is_partial": True, "assumes_space": summary.assumes_space}
            # Even a callee that reads nothing needs an address, so it counts as reading.
            self._add(use, False, summary.span, summary.align, **kind)
            if summary.writes and not summary.escapes:
                self._add(use, True, summary.span, summary.align, **kind)
            if summary.is_returned:
                self.found.mixed_at = self.found.mixed_at or call

    def _add(self, use: Use, is_write: bool, span: Extent, align: int, **kind: bool) -> None:
        user, position = use
        assert isinstance(user, Instruction)
        offset = self.found.offsets[user.operands[position]]
        access = Access(user, position, is_write, self.root, offset, span, align, **kind)
        self.found.accesses.append(access)

    def _escape(self, instruction: Instruction, why: EscapeKind) -> None:
        self.found.escape = self.found.escape or Escape(instruction, why)


_ESCAPES = {
    "ptrtoint": EscapeKind.INTEGER,
    "ptrtoaddr": EscapeKind.INTEGER,
    "addrspacecast": EscapeKind.CAST,
}


def _is_by_value(call: Call, position: int) -> bool:
    return position < len(call.arguments) and "byval" in call.argument_attributes[position]


def _is_undefined(value: Value) -> bool:
    return isinstance(value, Literal) and value.is_undefined
