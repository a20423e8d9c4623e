"""Expand memcpy, memmove and memset of a constant size, where codegen would use narrow accesses.

Before:  call void @llvm.memcpy(ptr align 16 %to, ptr align 16 %from, i64 48, i1 false)
After:   three loads and stores of <4 x i32> or, for a larger size, a loop of them

Codegen moves a large block a byte at a time. There the width is the smaller alignment, up to the
target's widest access. NVPTX's moves a small one at most 8 bytes at a time, which is too little if
either side allows the widest access.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.ir import MemoryIntrinsic, Module, memory_intrinsics
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.memory.expansion import alignments, expand
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx

_WORD = 4  # To take a wide value apart any further costs arithmetic.


@dataclass(frozen=True)
class ExpandMemoryIntrinsics(ModulePass):
    """Expand memcpy, memmove and memset at their real alignment, up to 16 bytes at a time."""

    name = "expand-memory-intrinsics"

    max_unrolled: int = 32  # The most accesses to write out. Beyond that, it is a loop.

    def run(self, module: Module, context: Context) -> None:
        # Backwards, so that splitting a block moves only what lies before the last split.
        for intrinsic in reversed(memory_intrinsics(module)):
            if intrinsic.call.function.is_frozen:
                continue
            size, threshold = intrinsic.size, context.target.byte_loop_above.get(intrinsic.kind)
            if threshold is None:
                continue
            if size is None or size > threshold:
                self._replace_byte_loop(intrinsic, context)
            elif isinstance(context.target, Nvptx):
                self._widen_small(intrinsic, size, context)

    def _replace_byte_loop(self, intrinsic: MemoryIntrinsic, context: Context) -> None:
        width = min(context.target.widest_access, *alignments(intrinsic))
        if obstacle := _obstacle(intrinsic, width):
            message = f"A {intrinsic.kind} moves one byte at a time, because {obstacle[0]}."
            context.remarks.missed(RemarkId.BYTE_LOOP_KEPT, intrinsic.call, message, obstacle[1])
            return
        message = f"A {intrinsic.kind} of {intrinsic.size} bytes moves {width} at a time, not one."
        context.remarks.passed(RemarkId.BYTE_LOOP_WIDENED, intrinsic.call, message)
        expand(intrinsic, width, self.max_unrolled, context)

    def _widen_small(self, intrinsic: MemoryIntrinsic, size: int, context: Context) -> None:
        width, known = context.target.widest_access, alignments(intrinsic)
        if min(size, max(known)) < width or min(known) < _WORD or _obstacle(intrinsic, width):
            return
        message = f"A {intrinsic.kind} of {size} bytes moves {width} at a time."
        context.remarks.passed(RemarkId.COPY_WIDENED, intrinsic.call, message)
        expand(intrinsic, width, self.max_unrolled, context)


def _obstacle(intrinsic: MemoryIntrinsic, width: int) -> tuple[str, str | None] | None:
    """Say why the call must stay and what would help, or return None if it can be expanded."""
    if intrinsic.is_volatile:
        return "it is volatile", "Drop `volatile`, unless each byte must be accessed alone."
    if intrinsic.size is None:
        return "its size is known only at run time", "Write a loop over the elements."
    if intrinsic.size >= 1 << 31:
        return "it is too large", None
    if intrinsic.call.bundles:
        return "it has operand bundles, which are not understood", None
    if width == 1:
        fix = (
            "Use pointers to an aligned type, or __builtin_assume_aligned, if the data is aligned."
        )
        return "a pointer is not known to be aligned", fix
    return None
