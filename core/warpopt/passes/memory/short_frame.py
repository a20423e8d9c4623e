"""Take a 32-bit address of the stack frame from its symbol, where codegen cuts a 64-bit one.

Before:  add.u64      %rd3, %SPL, 8;
         cvt.u32.u64  %r1, %rd3;
After:   mov.u32      %r1, __local_depot0+8;

ptxas puts a small frame in registers if it can follow every address in it, and it loses one that
was cut. Codegen cuts them all once `nvptx-short-pointers` has run. The value is the same.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from warpopt.passes.base import AssemblyPass, Context
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx
from warpopt.targets.nvptx.ptx import (
    NUMBER,
    WORD,
    PtxFunction,
    Statement,
    read_functions,
    replace_statements,
)

_FRAME = re.compile(r"^\tmov\.b64 \t%SPL, (__local_depot[0-9]+);$", re.MULTILINE)
_OBJECT = re.compile(rf"^\tadd\.u64 \t(%rd[0-9]+), %SPL, ({NUMBER});$", re.MULTILINE)
_CUT = re.compile(r"\tcvt\.u32\.u64 \t(%r[0-9]+), (%rd[0-9]+);")


@dataclass(frozen=True)
class ShortFrame(AssemblyPass):
    """Spell short addresses of the stack frame so that ptxas can follow them."""

    name = "nvptx-short-frame"
    target = Nvptx

    def run(self, assembly: str, context: Context) -> str:
        all_edits = []
        for function in read_functions(assembly) if "%SPL" in assembly else ():
            if edits := list(_edits(function)):
                message = f"Names the stack frame in {counted(len(edits), 'short pointer')}."
                context.remarks.passed(RemarkId.POINTERS_SHORTENED, function.name, message)
            all_edits += edits
        return replace_statements(assembly, all_edits)


def _edits(function: PtxFunction) -> Iterator[tuple[Statement, str]]:
    if not (frame := _FRAME.search(function.body)):
        return
    statements = list(function.statements())
    objects = filter(None, (_OBJECT.fullmatch(statement.text) for statement in statements))
    offsets = {match[1]: match[2] for match in objects}
    writes = Counter(register for statement in statements for register in _written(statement))
    for statement in statements:
        if (cut := _CUT.fullmatch(statement.text)) and cut[2] in offsets and writes[cut[2]] == 1:
            yield statement, f"\tmov.u32 \t{cut[1]}, {frame[1]}+{offsets[cut[2]]};"


def _written(statement: Statement) -> list[str]:
    """The registers that it may write: any that it names, unless it is a plain instruction."""
    opcode, operands = statement.parts()
    return WORD.findall("".join(operands[:1]) if opcode else statement.text)
