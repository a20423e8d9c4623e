"""Collects the remarks of one job."""

from __future__ import annotations

import copy
import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from warpopt.errors import clip
from warpopt.front_ends import FrontEnd, reworded
from warpopt.ir import (
    Alloca,
    Argument,
    Call,
    Function,
    Instruction,
    Module,
    print_global,
)
from warpopt.ir.debug_info import source_function, user_location
from warpopt.result import Location, Remark, RemarkKind
from warpopt.symbols import original_symbol, short_name
from warpopt.wording import counted as counted
from warpopt.wording import describe as describe

MAX_LLVM_REMARKS = 2000
_LLVM_REMARK = re.compile(r"^remark: (.*?):(\d+):(\d+): (.*)$", re.MULTILINE)


class RemarkId(StrEnum):
    """The values are stable, and each has a section in docs/remarks.md."""

    PARAM_READ_IN_PLACE = "ParamReadInPlace"
    PARAM_LENT = "ParamLent"
    PARAM_COPIED = "ParamCopied"
    PARAM_COPIED_EARLY = "ParamCopiedEarly"
    PARAM_NOT_LOWERED = "ParamNotLowered"
    PARAM_CAST_REMOVED = "ParamCastRemoved"
    COPY_FORWARDED = "CopyForwarded"
    COPY_KEPT = "CopyKept"
    COPY_SPLIT = "CopySplit"
    COPY_NOT_SPLIT = "CopyNotSplit"
    AGGREGATE_IN_MEMORY = "AggregateInMemory"
    AGGREGATE_KEPT = "AggregateKept"
    INTERNALIZED = "Internalized"
    NOT_INTERNALIZED = "NotInternalized"
    BYVAL_BY_REFERENCE = "ByvalByReference"
    BYVAL_KEPT = "ByvalKept"
    STACK_OBJECT = "StackObject"
    ARRAY_SCALARIZED = "ArrayScalarized"
    ARRAY_KEPT = "ArrayKept"
    TABLE_SHARED = "TableShared"
    PRINTF_BUFFERS_SHARED = "PrintfBuffersShared"
    UNPINNED = "Unpinned"
    STILL_PINNED = "StillPinned"
    VALUES_PASSED = "ValuesPassed"
    COPIED_WHEN_COLD = "CopiedWhenCold"
    UNROLLED_FOR_LOADS = "UnrolledForLoads"
    PARAM_ALIGN_PROMOTED = "ParamAlignPromoted"
    PARAM_ALIGN_KEPT = "ParamAlignKept"
    PARAM_ALIGN_RAISED = "ParamAlignRaised"
    PARAM_LOADS_FORWARDED = "ParamLoadsForwarded"
    PARAM_ADDRESS_KEPT = "ParamAddressKept"
    POINTERS_PROMOTED = "PointersPromoted"
    LOAD_UNSUNK = "LoadUnsunk"
    STORES_UNSUNK = "StoresUnsunk"
    ACCESS_SPLIT = "AccessSplit"
    ATOMIC_ADD = "AtomicAdd"
    LOCALS_SCALARIZED = "LocalsScalarized"
    NULL_KEPT = "NullKept"
    POINTERS_SHORTENED = "PointersShortened"
    POINTERS_KEPT_LONG = "PointersKeptLong"
    OFFSETS_FOLDED = "OffsetsFolded"
    MULTIPLIES_WIDENED = "MultipliesWidened"
    GENERIC_ACCESS = "GenericAccess"
    SPECIALIZED = "Specialized"
    NOT_SPECIALIZED = "NotSpecialized"
    LOADS_UNCLOBBERED = "LoadsUnclobbered"
    LOAD_CLOBBERED = "LoadClobbered"
    STALE_LOAD_PREVENTED = "StaleLoadPrevented"
    LOADS_INVARIANT = "LoadsInvariant"
    LOAD_NOT_INVARIANT = "LoadNotInvariant"
    SIMPLIFIED = "Simplified"
    ATTRIBUTES_ADDED = "AttributesAdded"
    HEAP_TO_STACK = "HeapToStack"
    HEAP_KEPT = "HeapKept"
    CAPTURE_BY_VALUE = "CaptureByValue"
    NOALIAS_DROPPED = "NoaliasDropped"
    UNKNOWN_KERNEL = "UnknownKernel"
    OMP100 = "OMP100"
    OMP101 = "OMP101"
    OMP102 = "OMP102"
    OMP110 = "OMP110"
    OMP111 = "OMP111"
    OMP112 = "OMP112"
    OMP113 = "OMP113"
    OMP120 = "OMP120"
    OMP121 = "OMP121"
    OMP130 = "OMP130"
    OMP131 = "OMP131"
    OMP132 = "OMP132"
    OMP133 = "OMP133"
    OMP140 = "OMP140"
    OMP170 = "OMP170"
    OMP180 = "OMP180"
    OMP190 = "OMP190"
    BYTE_LOOP_WIDENED = "ByteLoopWidened"
    BYTE_LOOP_KEPT = "ByteLoopKept"
    COPY_WIDENED = "CopyWidened"
    TEMPORARY_FREED = "TemporaryFreed"
    ARRAY_ALIGNED = "ArrayAligned"
    ALIGNMENT_KEPT = "AlignmentKept"
    STORE_SUNK = "StoreSunk"
    STORE_KEPT_IN_LOOP = "StoreKeptInLoop"
    ASM_STORE_DECLARED = "AsmStoreDeclared"
    TABLE_LOCALIZED = "TableLocalized"
    LIBDEVICE_CONTRACTED = "LibdeviceContracted"
    COMPARISONS_NARROWED = "ComparisonsNarrowed"
    SIGN_TESTS_DROPPED = "SignTestsDropped"
    LOOP_VERSIONED = "LoopVersioned"
    ARITHMETIC_NARROWED = "ArithmeticNarrowed"
    POINTERS_STEPPED = "PointersStepped"
    DIVISION_REUSED = "DivisionReused"
    EXIT_SPLIT = "ExitSplit"
    ASM_EXPOSED = "AsmExposed"
    MATH_CALL_MERGED = "MathCallMerged"
    VIDEO_ASM_EXPANDED = "VideoAsmExpanded"
    MATH_APPROXIMATED = "MathApproximated"
    RECIPROCAL_USED = "ReciprocalUsed"
    DIVISION_KEPT = "DivisionKept"
    DIVISION_REJOINED = "DivisionRejoined"
    INTEGERS_WIDENED = "IntegersWidened"
    SELECTS_FUSED = "SelectsFused"
    TUNED = "Tuned"
    NOT_TUNED = "NotTuned"
    STEP_UNDONE = "StepUndone"
    OTHER_TARGET = "OtherTarget"
    NOT_OPTIMIZED = "NotOptimized"
    NOT_FUSED = "NotFused"
    NO_DEFINITION = "NoDefinition"
    NOT_VERIFIED = "NotVerified"
    LLVM = "LLVM"


Subject = Instruction | Function | str | None
"""What a remark is about. A string is the name of a function in the assembly."""


class Footprint(NamedTuple):
    """What tells an instruction from others, also once it has been inlined, cloned or renamed."""

    operation: str
    location: Location | None


def footprint(at: Instruction) -> Footprint:
    is_direct = isinstance(at, Call) and isinstance(at.callee, Function)
    operation = re.sub(r"\.p\d.*", "", at.operands[-1].name) if is_direct else at.opcode
    return Footprint(operation, at.function.module.metadata.location(at.metadata.get("dbg")))


@dataclass(frozen=True)
class _Grounds:
    """What a remark rests on."""

    slot: str | None = None  # It holds only while this stack slot is there.
    subject: Footprint | None = None
    topic: Hashable = None  # Tells it from others at its location. If None, its message does.
    cost: int = 0


class Remarks:
    def __init__(self, front_end: FrontEnd = FrontEnd.OTHER) -> None:
        self.pass_name = ""  # The driver keeps this up to date.
        self._front_end = front_end
        self._remarks: dict[Remark, _Grounds] = {}
        self._demoted: dict[Remark, Remark] = {}
        self._explained: set[tuple[str, str]] = set()
        self._llvm_count = 0

    def passed(self, id_: RemarkId, at: Subject, message: str) -> None:
        self._remarks[self._make("passed", id_, at, message, None)] = _Grounds()

    def analysis(self, id_: RemarkId, at: Subject, message: str, fix: str | None = None) -> None:
        self._remarks[self._make("analysis", id_, at, message, fix)] = _Grounds()

    def missed(
        self, id_: RemarkId, at: Subject, message: str, fix: str | None, slot: Alloca | None = None
    ) -> None:
        """With `slot`, the complaint holds only if that stack object outlives the pipeline."""
        grounds = _Grounds(slot.name if slot else None)
        if isinstance(at, Instruction):
            grounds = replace(grounds, subject=footprint(at), topic=source_function(at))
        self._remarks[self._make("missed", id_, at, message, fix)] = grounds
        if slot:
            self._explained.add((slot.function.name, slot.name))

    def stack_object(
        self,
        kernel: Function,
        slots: Sequence[Instruction | Argument],
        location: Location | None,
        what: str,
        message: str,
        reason: str,
        fix: str,
        cost: int,
    ) -> None:
        """The last word on an object. It takes in what a pass has said about the same one.

        `what` tells it from other objects at the location. `reason` is a part of the message, and
        is left out if the pass has given it already.
        """
        places = {(slot.function.symbol, slot.name) for slot in slots}
        earlier = [r for r, on in self._remarks.items() if (r.function, on.slot) in places]
        remark = self._make("missed", RemarkId.STACK_OBJECT, kernel, message, fix)
        remark = replace(remark, location=location or remark.location)
        if earlier:
            first, message = earlier[0], remark.message
            message = message.replace(reason, "") if reason in first.message else message
            fixes = filter(None, [first.fix, None if fix in (first.fix or "") else fix])
            remark = replace(
                first,
                function=kernel.symbol,
                message=f"{first.message} {message}",
                fix=" ".join(fixes) or None,
            )
        for old in earlier:
            del self._remarks[old]
        self._remarks[remark] = _Grounds(topic=what if location else None, cost=cost)

    def refusals(self) -> list[tuple[Remark, Footprint | None]]:
        """The missed remarks so far, each with the instruction that it is about."""
        return [(r, on.subject) for r, on in self._remarks.items() if r.kind == "missed"]

    def demote(self, remark: Remark, why: str = "", keeps_fix: bool = False) -> None:
        """Make a missed remark an analysis."""
        message, fix = f"{remark.message} {why}".rstrip(), remark.fix if keeps_fix else None
        self._demoted[remark] = replace(remark, kind="analysis", message=message, fix=fix)

    def copy(self) -> Remarks:
        twin = copy.copy(self)
        twin._remarks, twin._explained = dict(self._remarks), set(self._explained)
        return twin

    def is_explained(self, slot: Alloca) -> bool:
        """Whether a missed remark already says why this object is on the stack."""
        return (slot.function.name, slot.name) in self._explained

    def _make(
        self, kind: RemarkKind, id_: RemarkId, at: Subject, message: str, fix: str | None
    ) -> Remark:
        location = None
        if isinstance(at, Instruction | Function):
            function = at.function if isinstance(at, Instruction) else at
            location = user_location(at)
            at = function.symbol
        return Remark(
            kind=kind,
            id=id_.value,
            pass_name=self.pass_name,
            function=at,
            location=location,
            message=re.sub("^a ", "A ", message),  # It may begin with "a local object".
            fix=fix or None,
        )

    def add_from_llvm(self, stderr: str) -> None:
        """LLVM's lines name neither a pass nor a kind, so all count as the step's analysis."""
        for file, line, column, message in _LLVM_REMARK.findall(stderr):
            if self._llvm_count >= MAX_LLVM_REMARKS:
                note = f"LLVM's remarks after the first {MAX_LLVM_REMARKS} are left out."
                self.analysis(RemarkId.LLVM, None, note)
                return
            remark = Remark(
                kind="analysis",
                id=RemarkId.LLVM.value,
                pass_name=self.pass_name,
                location=Location(file, int(line), int(column)) if int(line) else None,
                message=clip(message.strip(), 1000),
            )
            self._llvm_count += remark not in self._remarks
            self._remarks[remark] = _Grounds()

    def settle(self, module: Module) -> list[Remark]:
        """The remarks, as they stand once the pipeline has left this module, costliest first."""
        functions = {function.symbol: function for function in module.definitions}
        groups: dict[Hashable, list[Remark]] = {}
        for remark, grounds in sorted(self._remarks.items(), key=lambda item: -item[1].cost):
            function = functions.get(remark.function or "")
            if grounds.slot and function and not _has_slot(function, grounds.slot):
                self.demote(remark, "A later step took the copy off the stack.")
            settled = self._demoted.get(remark, remark)
            settled = replace(settled, fix=reworded(settled.fix, self._front_end))
            groups.setdefault(_place(settled, grounds), []).append(settled)
        return [_merged(group) for group in groups.values()]


def _place(remark: Remark, grounds: _Grounds) -> Hashable:
    """Missed remarks with the same place are said once. Each template instance is its own."""
    if remark.kind != "missed" or remark.location is None:
        return remark
    name = short_name(remark.function or "")
    instance = name if "<" in name else None
    return remark.id, remark.location, instance, grounds.topic or remark.message


def _merged(group: list[Remark]) -> Remark:
    first = group[0]
    if others := len({original_symbol(remark.function or "") for remark in group}) - 1:
        also = f"The same line costs in {counted(others, 'other function')} too."
        return replace(first, message=f"{first.message} {also}")
    return first


def _has_slot(function: Function, name: str) -> bool:
    """Whether the slot, or a piece that SROA cut from it, is there. The body may be unparsed."""
    pattern = rf'^  %"?{re.escape(name.strip(chr(34)))}(?:\.sroa\.[\w.]*)?"? = alloca '
    return re.search(pattern, print_global(function), re.MULTILINE) is not None
