"""Say how long the arguments of each `printf` live, so that codegen lets them share their bytes.

Before:  store i32 %n, ptr %arguments
         call i32 @vprintf(ptr @format, ptr %arguments)
After:   lifetime.start(%arguments)
         store i32 %n, ptr %arguments
         call i32 @vprintf(ptr @format, ptr %arguments)
         lifetime.end(%arguments)

Clang gives each call a buffer of its own, with no markers. `vprintf` keeps no address, and every
store to the buffer lies before the call in its block, so no run of the block needs an earlier one.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.pins import is_only_accessed
from warpopt.analysis.pointer_uses import PointerAnalysis
from warpopt.ir import PTR, VOID, Alloca, Builder, Call, Function, Instruction, Module, Store
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx


@dataclass(frozen=True)
class SharePrintfBuffers(ModulePass):
    """Let the argument buffers of a function's `printf` calls share their place on the stack."""

    name = "nvptx-share-printf-buffers"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        printers = (f for f in module.functions if f.name == "vprintf" and not f.is_defined)
        found: dict[Function, dict[Call, Instruction]] = {}
        for call in (call for printer in printers for call in printer.calls()):
            if first := _first_store(call, context.analyses.pointer_uses):
                found.setdefault(call.function, {})[call] = first
        for function, calls in found.items():
            if len(calls) > 1 and not function.is_frozen:
                _mark(calls, context)


def _first_store(call: Call, analysis: PointerAnalysis) -> Instruction | None:
    """None unless the call's buffer is filled in its block, and serves nothing else."""
    buffer = call.arguments[1] if len(call.arguments) == 2 else None
    if not isinstance(buffer, Alloca) or buffer.type != PTR or not buffer.size:
        return None
    uses = analysis.uses_of(buffer)
    if uses.markers or uses.merges or not is_only_accessed(uses):
        return None
    fills = [a for a in uses.accesses if (a.instruction, a.position) != (call, 1)]
    if not all(isinstance(a.instruction, Store) and a.is_simple and a.extent for a in fills):
        return None
    stores = {access.instruction for access in fills}
    if not all(store.block is call.block and store.comes_before(call) for store in stores):
        return None
    return next((at for at in call.block if at in stores), None)


def _mark(calls: dict[Call, Instruction], context: Context) -> None:
    for call, first in calls.items():
        for edge, builder in (("start", Builder.before(first)), ("end", Builder.after(call))):
            marker = builder.module.declare(f"llvm.lifetime.{edge}.p0", VOID, [PTR])
            builder.call(marker, [call.arguments[1]])
    message = f"The arguments of {counted(len(calls), 'call')} of `printf` may share their bytes."
    context.remarks.passed(RemarkId.PRINTF_BUFFERS_SHARED, next(iter(calls)), message)
