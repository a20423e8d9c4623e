"""Show LLVM what CUDA's headers hide in one line of inline asm.

Before:  %f = call float asm "{  cvt.f32.f16 $0, $1;}", "=f,h"(i16 %h)
         %l = call i32 asm "mov.u32 $0, %laneid;", "=r"()
After:   %f = fpext half (bitcast %h) to float
         %l = call i32 @llvm.nvvm.read.ptx.sreg.laneid()

LLVM knows no range for the result of asm, does not merge it across blocks, and never runs it ahead
of its condition. A half's narrowing stays asm: LLVM would compute in halves what lies between the
two conversions, and could then fuse a product and a sum across the rounding that was asked for.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from warpopt.ir import I32, Builder, Call, FloatType, InlineAsm, IntType, Module, Value
from warpopt.ir.search import inline_asm_calls
from warpopt.passes.arithmetic.operations import FLOAT
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx
from warpopt.targets.nvptx.inline_asm import Statement, read_inline_ptx

_WIDENING = Statement("cvt", ("f32", "f16"), ("$0", "$1"))
_FIXED_REGISTER = re.compile(r"%(laneid|lanemask_(eq|[lg][te])|n?(tid|ctaid)\.[xyz])")
_SUBNORMAL_MODES = ('"denormal-fp-math"', '"denormal-fp-math-f32"')


@dataclass(frozen=True)
class ExposeAsm(ModulePass):
    """Replace inline asm that widens a half, or reads a thread's place, by LLVM's own forms."""

    name = "nvptx-expose-asm"
    target = Nvptx
    is_local = True

    def run(self, module: Module, context: Context) -> None:
        found = inline_asm_calls(module, lambda asm: _widens(asm) or bool(_register(asm)))
        # LLVM may come to compare the halves themselves, and codegen would then flush those too.
        flushes = any(mode in f.attributes for f in module.definitions for mode in _SUBNORMAL_MODES)
        for call, asm in found:
            if call.function.is_frozen or "strictfp" in call.function.attributes:
                continue
            types = [value.type for value in (call, *call.arguments)]
            if (register := _register(asm)) and types == [I32]:
                what, replacement = f"reads `%{register}`", _read(call, register)
            elif _widens(asm) and types == [FLOAT, IntType(16)] and not flushes:
                what, replacement = "widens a half", _widen(call)
            else:
                continue
            message = f"The asm that {what} became an operation that LLVM knows."
            context.remarks.passed(RemarkId.ASM_EXPOSED, call, message)
            call.replace_with(replacement)


def _only_instruction(asm: InlineAsm, *constraints: str) -> Statement | None:
    """If the asm has just one, on one output and these constraints, and no other effect."""
    ptx = read_inline_ptx(asm)
    if ptx is None or ptx.is_volatile or ptx.clobbers_memory or len(ptx.outputs) != 1:
        return None
    match ptx.statements:
        case [only] | [Statement("{"), only, Statement("}")] if only.guard is None:
            return only if (*ptx.outputs, *ptx.inputs) == constraints else None
    return None


def _widens(asm: InlineAsm) -> bool:
    return _only_instruction(asm, "f", "h") == _WIDENING


def _register(asm: InlineAsm) -> str | None:
    """The special register that it reads, if that never changes for a thread."""
    match _only_instruction(asm, "r"):
        case Statement("mov", ["u32" | "s32" | "b32"], ["$0", source]):
            return source[1:] if _FIXED_REGISTER.fullmatch(source) else None
    return None


def _read(call: Call, register: str) -> Value:
    builder, name = Builder.before(call), f"llvm.nvvm.read.ptx.sreg.{register.replace('_', '.')}"
    return builder.call(builder.module.declare(name, I32, []), [], call.name)


def _widen(call: Call) -> Value:
    builder = Builder.before(call)
    half = builder.cast("bitcast", call.arguments[0], FloatType("half"))
    return builder.cast("fpext", half, FLOAT, call.name)
