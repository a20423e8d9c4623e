"""Let codegen fuse libdevice's multiplies and adds, if it may fuse the module's own.

Before:  %t = fmul float %a, %b              in @__nv_expf
After:   %t = fmul contract float %a, %b

clang and nvcc allow fusion by an option of the whole compile, which covers libdevice, and its
functions keep their stated accuracy under it. In the IR only the front end's own operations show
that option. Where libdevice needs a separate rounding, it calls an intrinsic that is never fused.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.callees.library import is_libdevice
from warpopt.ir import Function, Module
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx

_FUSIBLE = ("fadd", "fsub", "fmul")
_PERMISSIONS = ("contract", "fast")


@dataclass(frozen=True)
class ContractLibdevice(ModulePass):
    """Let codegen fuse libdevice's multiplies and adds, if it may fuse the module's own."""

    name = "nvptx-contract-libdevice"
    target = Nvptx
    is_required = True

    def run(self, module: Module, context: Context) -> None:
        library = [function for function in module.definitions if is_libdevice(function)]
        own = (function for function in module.definitions if not is_libdevice(function))
        if library and any(map(_may_be_fused, own)) and (count := sum(map(_contract, library))):
            message = f"Codegen may fuse {counted(count, 'operation')} of libdevice."
            context.remarks.passed(RemarkId.LIBDEVICE_CONTRACTED, None, message)


def _may_be_fused(function: Function) -> bool:
    return may_hold(function, *(f" {flag} " for flag in _PERMISSIONS)) and any(
        flag in instruction.flags
        for instruction in function.instructions()
        for flag in _PERMISSIONS
    )


def _contract(function: Function) -> int:
    """Returns the number of operations that were marked."""
    if function.is_frozen or not may_hold(function, *(f" {opcode} " for opcode in _FUSIBLE)):
        return 0
    unmarked = [
        instruction
        for instruction in function.instructions()
        if instruction.opcode in _FUSIBLE and set(_PERMISSIONS).isdisjoint(instruction.flags)
    ]
    for instruction in unmarked:
        instruction.flags = (*instruction.flags, "contract")
    return len(unmarked)
