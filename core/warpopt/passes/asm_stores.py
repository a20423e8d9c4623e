"""Tell LLVM that an asm statement writes or reads memory, where its author did not.

Before:  call float asm "atom.add.f32 $0, [$1], $2;", "=f,l,f"(...) memory(none)
After:   call float asm sideeffect "atom.add.f32 $0, [$1], $2;", "=f,l,f,~{memory}"(...)

clang takes asm that is not volatile for pure, and its own `atomicAdd(float2 *)` is such asm. LLVM
would drop the statement if its result is unused, and read its target through the read-only cache.
Its `__ldcg` is such asm too, and is marked as reading: LLVM would drop the store that it is to see.
Input that has been optimized already may hold attributes that were inferred from the false ones,
so the functions that lead to the statement lose theirs.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.callees.asm import may_see_stores, may_store
from warpopt.analysis.calls import leading_to
from warpopt.ir import Attributes, Call, Function, InlineAsm, Module
from warpopt.ir.search import inline_asm_calls
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, describe
from warpopt.targets import Nvptx

_OF_FUNCTIONS = ("memory", "nosync", "speculatable")
_OF_ARGUMENTS = ("readonly", "readnone", "writeonly", "captures")


@dataclass(frozen=True)
class DeclareAsmStores(ModulePass):
    """Mark asm that writes or reads memory as doing so, before LLVM takes it for pure."""

    name = "nvptx-declare-asm-stores"
    is_required = True
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        holders: dict[Function, None] = {}
        for call, asm in inline_asm_calls(module, _may_hide_store):
            message = f"Marked {describe(call)} as writing memory."
            context.remarks.passed(RemarkId.ASM_STORE_DECLARED, call, message)
            call.set_operand(len(call.operands) - 1, _with_side_effects(asm))
            _forget_at_call(call)
            holders[call.function] = None
        for call, asm in inline_asm_calls(module, _may_hide_load):
            message = f"Marked {describe(call)} as reading memory."
            context.remarks.passed(RemarkId.ASM_STORE_DECLARED, call, message)
            call.set_operand(len(call.operands) - 1, _with_memory_clobber(asm))
            if call.attributes.get("memory") == "none":
                call.attributes = call.attributes.minus("memory").plus("memory(read)")
            holders[call.function] = None
        for function in dict.fromkeys(f for holder in holders for f in leading_to(holder)):
            _forget(function)


def _may_hide_store(asm: InlineAsm) -> bool:
    return not asm.has_side_effects and may_store(asm)


def _may_hide_load(asm: InlineAsm) -> bool:
    """Without the clobber, NVPTX's alias analysis overrules the attributes."""
    return not asm.has_side_effects and "~{memory}" not in asm.text and may_see_stores(asm)


def _with_side_effects(asm: InlineAsm) -> InlineAsm:
    return InlineAsm(_with_memory_clobber(asm).text.replace("asm ", "asm sideeffect ", 1))


def _with_memory_clobber(asm: InlineAsm) -> InlineAsm:
    keywords, template, _, constraints, _ = asm.text.split('"')
    listed = [each for each in constraints.split(",") if each not in ("", "~{memory}")]
    return InlineAsm(f'{keywords}"{template}", "{",".join([*listed, "~{memory}"])}"')


def _forget(function: Function) -> None:
    function.attributes = function.attributes.minus(*_OF_FUNCTIONS)
    for argument in function.arguments:
        argument.attributes = _without_promises(argument.attributes)
    for call in function.calls():
        _forget_at_call(call)


def _forget_at_call(call: Call) -> None:
    call.attributes = call.attributes.minus(*_OF_FUNCTIONS)
    call.argument_attributes = tuple(map(_without_promises, call.argument_attributes))


def _without_promises(attributes: Attributes) -> Attributes:
    return attributes if "byval" in attributes else attributes.minus(*_OF_ARGUMENTS)
