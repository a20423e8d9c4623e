"""Write out the copies that keep a temporary on the stack, so that SROA can put it in registers.

Before:  call void @llvm.memcpy(ptr %kept, ptr align 16 %a, i64 16, i1 false)
         ...
         call void @llvm.memcpy(ptr align 16 %b, ptr %kept, i64 16, i1 false)
After:   %v = load <4 x i32>, ptr %a
         ...
         store <4 x i32> %v, ptr %b

SROA leaves in memory the bytes that only copies touch, since no access gives them a type. The
temporary's own alignment does not matter, so each copy is as wide as its other side allows.
"""

from __future__ import annotations

from dataclasses import dataclass
from types import MappingProxyType

from warpopt.analysis.extents import Extent
from warpopt.analysis.pointer_uses import PointerAnalysis, PointerUses
from warpopt.ir import Alloca, MemoryIntrinsic, Module
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.memory.expansion import alignments, expand, widest_number
from warpopt.passes.memory.grain import grain
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx
from warpopt.wording import named

_REGISTER = 4  # Bytes. A narrower piece takes a whole one too.


@dataclass(frozen=True)
class FreeCopyTemporaries(ModulePass):
    """Turn the copies of a temporary into loads and stores, so that it needs no stack."""

    name = "nvptx-free-copy-temporaries"
    target = Nvptx
    spends_registers = True
    bold_options = MappingProxyType({"max-registers": 96})

    max_registers: int = 32  # For one temporary.

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, " = alloca "):
                continue
            if not may_hold(function, "@llvm.mem"):
                continue
            analysis = PointerAnalysis(context.target)
            widths: dict[MemoryIntrinsic, int] = {}
            for slot in function.entry:
                if isinstance(slot, Alloca) and slot.size and not slot.operands:
                    for copy, width in self._plan(slot, analysis.uses_of(slot), context).items():
                        widths[copy] = min(width, widths.get(copy, width))
            for copy, width in widths.items():
                expand(copy, width, max_unrolled=copy.size or 0, context=context)
                context.request_cleanup(function)

    def _plan(
        self, slot: Alloca, uses: PointerUses, context: Context
    ) -> dict[MemoryIntrinsic, int]:
        """The width of each copy, or nothing if the slot is to stay."""
        if not _is_at_fixed_offsets(slot, uses):
            return {}
        widths: dict[MemoryIntrinsic, int] = {}
        for access in uses.accesses:
            if copy := MemoryIntrinsic.of(access.instruction):
                if copy.call.bundles:
                    return {}
                far = alignments(copy)[1 - access.position] if copy.is_copy else _REGISTER
                width = min(far, widths.get(copy, context.target.widest_access))
                limit = grain(access, uses.accesses) if copy.is_copy else width
                widths[copy] = width if widest_number(copy, width) <= limit else limit
        size = slot.size or 0
        if not widths or size // min(_REGISTER, *widths.values()) > self.max_registers:
            return {}  # `explain-stack` will say why it stays.
        message = f"Registers hold the temporary {named(slot)} ({size} bytes)."
        context.remarks.passed(RemarkId.TEMPORARY_FREED, next(iter(widths)).call, message)
        return widths


def _is_at_fixed_offsets(slot: Alloca, uses: PointerUses) -> bool:
    if uses.escape or uses.merges or uses.comparisons or uses.returns:
        return False
    whole = Extent(0, slot.size or 0)  # A copy that never runs may have any length.
    return all(
        each.extent and whole.covers(each.extent) and each.is_simple and not each.is_call
        for each in uses.accesses
    )
