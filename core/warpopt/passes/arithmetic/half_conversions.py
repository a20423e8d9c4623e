"""Show LLVM the widening of a half, which CUDA's header hides in inline asm.

Before:  %f = call float asm "{  cvt.f32.f16 $0, $1;}", "=f,h"(i16 %h)
After:   %f = fpext half (bitcast %h) to float

LLVM never runs asm ahead of its condition, so a branch that holds one does not become a select.
The widening is exact. The narrowing stays asm: LLVM would compute in halves what lies between the
two, and could then fuse a product and a sum across the rounding that the source asked for.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.ir import Builder, FloatType, InlineAsm, IntType, Module
from warpopt.ir.search import inline_asm_calls
from warpopt.passes.arithmetic.operations import FLOAT
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx
from warpopt.targets.nvptx.inline_asm import Statement, read_inline_ptx

_SUBNORMAL_MODES = ('"denormal-fp-math"', '"denormal-fp-math-f32"')
_WIDENING = Statement("cvt", ("f32", "f16"), ("$0", "$1"))
_SPELLINGS = ((_WIDENING,), (Statement("{"), _WIDENING, Statement("}")))


@dataclass(frozen=True)
class ExposeHalfWidening(ModulePass):
    """Replace the inline asm of `__half2float` by LLVM's own conversion."""

    name = "nvptx-expose-half-widening"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        if any(mode in f.attributes for f in module.definitions for mode in _SUBNORMAL_MODES):
            return  # LLVM may compare the halves themselves, and codegen would flush those too.
        for call, _ in inline_asm_calls(module, _widens):
            if call.function.is_frozen or "strictfp" in call.function.attributes:
                continue
            if [value.type for value in (call, *call.arguments)] == [FLOAT, IntType(16)]:
                message = "The asm that widens a half became a conversion that LLVM can move."
                context.remarks.passed(RemarkId.HALF_WIDENING_EXPOSED, call, message)
                builder = Builder.before(call)
                half = builder.cast("bitcast", call.arguments[0], FloatType("half"))
                call.replace_with(builder.cast("fpext", half, FLOAT, call.name))


def _widens(asm: InlineAsm) -> bool:
    ptx = read_inline_ptx(asm)
    if ptx is None or ptx.is_volatile or ptx.clobbers_memory:
        return False
    return ptx.statements in _SPELLINGS and (ptx.outputs, ptx.inputs) == (("f",), ("h",))
