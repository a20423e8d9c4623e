"""Let PTX reach a function's stack frame by its local address.

Before:  cvta.local.u64  %SP, %SPL;
         ld.b32  %r1, [%SP+4];
After:   ld.local.b32  %r1, [%SPL+4];

Codegen runs SROA once more after it has inferred address spaces, which puts generic addresses back
for the objects that stay. `%SPL` is the frame's local address, and `%SP` its generic one.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from warpopt.passes.base import AssemblyPass, Context
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx
from warpopt.targets.nvptx.ptx import PtxFunction, Statement, read_functions, replace_statements

_FRAME = re.compile(r"^\tcvta\.local\.u(32|64) \t%SP, %SPL;$", re.MULTILINE)
_PLAIN_ACCESS = re.compile(r"(ld|st)(\.v[24])?\.[bsuf](8|16|32|64)")
_FRAME_ADDRESS = re.compile(r"\[%SP(\+[0-9]+)?\]")


@dataclass(frozen=True)
class LocalizeFrame(AssemblyPass):
    """Turn the generic loads and stores of the stack frame in PTX into local ones."""

    name = "nvptx-localize-frame"
    target = Nvptx

    def run(self, assembly: str, context: Context) -> str:
        edits = []
        for function in read_functions(assembly) if "[%SP" in assembly else ():
            if accesses := _frame_accesses(function):
                message = f"Made {counted(len(accesses), 'generic use')} of the stack frame local."
                context.remarks.passed(RemarkId.POINTERS_PROMOTED, function.name, message)
            edits += [(access, _as_local(access.text)) for access in accesses]
        return replace_statements(assembly, edits)


def _frame_accesses(function: PtxFunction) -> list[Statement]:
    if not _FRAME.search(function.body):
        return []
    return [
        statement
        for statement in function.statements()
        if _FRAME_ADDRESS.search(statement.text) and _PLAIN_ACCESS.fullmatch(statement.parts()[0])
    ]


def _as_local(access: str) -> str:
    return access.replace(".", ".local.", 1).replace("[%SP", "[%SPL", 1)
