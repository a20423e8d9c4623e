"""Collects the remarks of one job."""

from __future__ import annotations

import copy
import re
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from warpopt.errors import clip
from warpopt.ir import (
    Alloca,
    Argument,
    Call,
    Function,
    InlineAsm,
    Instruction,
    Module,
    User,
    print_global,
    print_instruction,
)
from warpopt.result import Location, Remark, RemarkKind
from warpopt.symbols import demangle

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


def counted(number: int, noun: str) -> str:
    """Such as "1 load" or "2 loads"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def describe(user: User) -> str:
    """An instruction, for a message."""
    if isinstance(user, Call) and isinstance(user.callee, InlineAsm):
        return f"the inline asm `{clip(user.callee.text, 80)}`"
    if isinstance(user, Call) and isinstance(user.callee, Function) and not user.intrinsic:
        return f"the call to `{clip(demangle(user.callee.symbol), 160)}`"
    if isinstance(user, Instruction):
        return f"`{clip(print_instruction(user, attachments=False), 160)}`"
    return f"`{clip(user.reference, 160)}`"


class Remarks:
    def __init__(self) -> None:
        self.pass_name = ""  # The driver keeps this up to date.
        self._remarks: dict[Remark, str | None] = {}  # Each with the stack slot that it is about.
        self._explained: set[tuple[str, str]] = set()
        self._costs: dict[Remark, int] = {}
        self._llvm_count = 0

    def passed(self, id_: RemarkId, at: Subject, message: str) -> None:
        self._add("passed", id_, at, message)

    def analysis(self, id_: RemarkId, at: Subject, message: str, fix: str | None = None) -> None:
        self._add("analysis", id_, at, message, fix)

    def missed(
        self, id_: RemarkId, at: Subject, message: str, fix: str | None, slot: Alloca | None = None
    ) -> None:
        """With `slot`, the complaint holds only if that stack object outlives the pipeline."""
        self._add("missed", id_, at, message, fix, slot.name if slot else None)
        if slot:
            self._explained.add((slot.function.name, slot.name))

    def stack_object(
        self,
        kernel: Function,
        slots: Sequence[Instruction | Argument],
        location: Location | None,
        message: str,
        reason: str,
        fix: str,
        cost: int,
    ) -> None:
        """The last word on an object. It takes in what a pass has said about the same one.

        `reason` is a part of the message, and is left out if the pass has given it already.
        """
        places = {(slot.function.symbol, slot.name) for slot in slots}
        earlier = [r for r, slot in self._remarks.items() if (r.function, slot) in places]
        remark = self._make("missed", RemarkId.STACK_OBJECT, kernel, message, fix)
        remark = replace(remark, location=location or remark.location)
        if earlier:
            first = earlier[0]
            message = message.replace(reason, "") if reason in first.message else message
            fixes = filter(None, [first.fix, None if fix in (first.fix or "") else fix])
            remark = replace(
                first,
                function=kernel.symbol,
                message=f"{first.message} {message}",
                fix=" ".join(fixes),
            )
        for old in earlier:
            del self._remarks[old]
        self._remarks[remark], self._costs[remark] = None, cost

    def copy(self) -> Remarks:
        twin = copy.copy(self)
        twin._remarks, twin._explained = dict(self._remarks), set(self._explained)
        return twin

    def is_explained(self, slot: Alloca) -> bool:
        """Whether a missed remark already says why this object is on the stack."""
        return (slot.function.name, slot.name) in self._explained

    def _add(
        self,
        kind: RemarkKind,
        id_: RemarkId,
        at: Subject,
        message: str,
        fix: str | None = None,
        slot: str | None = None,
    ) -> None:
        self._remarks[self._make(kind, id_, at, message, fix)] = slot

    def _make(
        self, kind: RemarkKind, id_: RemarkId, at: Subject, message: str, fix: str | None
    ) -> Remark:
        location = None
        if isinstance(at, Instruction | Function):
            function = at.function if isinstance(at, Instruction) else at
            node = at.metadata.get("dbg") or function.metadata.get("dbg")
            at, location = function.symbol, function.module.metadata.location(node)
        return Remark(
            kind=kind,
            id=id_.value,
            pass_name=self.pass_name,
            function=at,
            location=location,
            message=message,
            fix=fix,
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
            self._remarks[remark] = None

    def settle(self, module: Module) -> list[Remark]:
        """The remarks, as they stand once the pipeline has left this module, costliest first."""
        functions = {function.symbol: function for function in module.definitions}

        def settled(remark: Remark, slot: str | None) -> Remark:
            function = functions.get(remark.function or "")
            if slot is None or function is None or _has_slot(function, slot):
                return remark
            message = f"{remark.message} A later step took the copy off the stack."
            return replace(remark, kind="analysis", message=message, fix=None)

        ranked = sorted(self._remarks, key=lambda remark: -self._costs.get(remark, 0))
        return [settled(remark, self._remarks[remark]) for remark in ranked]


def _has_slot(function: Function, name: str) -> bool:
    """Whether the slot, or a piece that SROA cut from it, is there. The body may be unparsed."""
    pattern = rf'^  %"?{re.escape(name.strip(chr(34)))}(?:\.sroa\.[\w.]*)?"? = alloca '
    return re.search(pattern, print_global(function), re.MULTILINE) is not None
