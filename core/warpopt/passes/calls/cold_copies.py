"""Keep an object in registers if only cold calls need its address, and copy it for each of them.

Before:  store i64 %i, ptr %index
         br i1 %is_bad, label %fail, label %go
  fail:  call void @report(ptr %index)
After:   store i64 %i, ptr %index.hot                        ; SROA frees this one
         br i1 %is_bad, label %fail, label %go
  fail:  memcpy(%index, %index.hot)
         call void @report(ptr %index)

What the call may write is copied back. It must not keep the address, unless `unreachable` follows
with no other access between. The stack does not shrink, but the usual path never touches it.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.cold import is_cold
from warpopt.analysis.pins import is_only_accessed, may_get_copy
from warpopt.analysis.pointer_uses import PointerAnalysis, PointerUses
from warpopt.analysis.registers import REGISTER_BYTES, pressure, register_limit
from warpopt.ir import VOID, Alloca, Builder, Module, erase_unused_addresses, space_of
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.wording import named

_MAX_PRESSURE = 0.7  # The share of a thread's registers that may be needed afterwards.


@dataclass(frozen=True)
class CopyOnColdPaths(ModulePass):
    """Put an object on the stack only on the error paths whose calls need its address."""

    name = "copy-on-cold-paths"
    spends_registers = True

    max_bytes: int = 128

    def run(self, module: Module, context: Context) -> None:
        analysis, chosen = context.analyses.pointer_uses, []
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, " = alloca "):
                continue
            freed = 0
            for slot in function.entry if any(map(is_cold, function.blocks)) else ():
                if isinstance(slot, Alloca) and slot.size and slot.size <= self.max_bytes:
                    uses, size = analysis.uses_of(slot), freed + slot.size
                    if _is_pinned_by_cold_calls(uses, analysis) and _fits(slot, size, context):
                        chosen.append((slot, uses))
                        freed += slot.size
        for slot, uses in chosen:
            _rewrite(slot, uses, context)


def _is_pinned_by_cold_calls(uses: PointerUses, analysis: PointerAnalysis) -> bool:
    calls = [access for access in uses.accesses if access.is_call]
    others = [access for access in uses.accesses if not access.is_call]
    return (
        bool(calls)
        and not (uses.merges or uses.mixed_at or uses.comparisons)
        and all(is_cold(a.instruction.block) and may_get_copy(a, uses, analysis) for a in calls)
        and all(access.is_simple and access.extent for access in others)
        and not all(is_cold(access.instruction.block) for access in others)
        and is_only_accessed(uses)
    )


def _fits(slot: Alloca, size: int, context: Context) -> bool:
    needed = max(pressure(slot.function).values()) + size // REGISTER_BYTES
    return needed <= _MAX_PRESSURE * register_limit(slot.function, context.target)


def _rewrite(slot: Alloca, uses: PointerUses, context: Context) -> None:
    hot = Builder.before(slot).insert(slot.clone(), f"{slot.name}.hot")
    hot.set_metadata("DIAssignID", None)
    for access in uses.accesses:
        if not access.is_call:
            builder = Builder.before(access.instruction)
            pointer = builder.offset(hot, access.offset.constant, f"{hot.name}.at", inbounds=False)
            pointer = builder.to_space(pointer, space_of(access.pointer))
            access.instruction.set_operand(access.position, pointer)
    for record in slot.debug_users:
        record.set_operands([hot if operand is slot else operand for operand in record.operands])
    for marker in uses.markers:
        marker.erase()

    calls = dict.fromkeys(access.instruction for access in uses.accesses if access.is_call)
    writers = {write.instruction for write in uses.writes}
    for call in calls:
        before, after = Builder.before(call), Builder.after(call)
        _mark_lifetime(before, "start", slot)
        _copy(before, slot, hot)
        if call in writers:
            _copy(after, hot, slot)
        if call.block.terminator.opcode != "unreachable":  # Else a later call may use the address.
            _mark_lifetime(after, "end", slot)
    erase_unused_addresses(uses.offsets)
    message = f"{named(slot)} goes to the stack only for {counted(len(calls), 'cold call')}."
    context.remarks.passed(RemarkId.COPIED_WHEN_COLD, next(iter(calls)), message)
    context.request_cleanup(slot.function)


def _copy(builder: Builder, to: Alloca, from_: Alloca) -> None:
    builder.memcpy(to, to.align, from_, from_.align, to.size or 0)


def _mark_lifetime(builder: Builder, edge: str, slot: Alloca) -> None:
    name = f"llvm.lifetime.{edge}.p{space_of(slot)}"
    builder.call(builder.module.declare(name, VOID, [slot.type]), [slot])
