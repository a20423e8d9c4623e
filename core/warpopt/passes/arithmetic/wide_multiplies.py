"""Multiply 32-bit numbers as such, even where they were extended in another block.

Before:  cvt.s64.s32   %rd1, %r1;
         ...
         shl.b64       %rd2, %rd1, 2;
After:   cvt.u32.u64   %low0, %rd1;
         mul.wide.s32  %rd2, %low0, 4;

ptxas joins a `mul.wide` and the add of a base into one IMAD.WIDE; the shift and the add take up to
four instructions. LLVM selects `mul.wide` only in the block of the extension, and its last passes
on the IR undo any copy that is put there. So this is done on the PTX.

A register counts as *extended* if the only instruction that writes it is an extension. Its low
half then determines it, wherever it is read.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from warpopt.ir import Module
from warpopt.passes.base import AssemblyPass, Context
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx, Target
from warpopt.targets.nvptx.ptx import NUMBER, PtxFunction, Statement, read_functions

_WIDE_REGISTER = re.compile(r"%rd[0-9]+")
_EXTENSION = re.compile(r"(?:cvt\.[su]64|ld(?:\.[a-z]+)*)\.([sub])(8|16|32)")
_CONSTANT = re.compile(f"-?{NUMBER}")
_TEMPORARIES = "\n\t.reg .b32 \t%low<2>;\n\t.reg .b64 \t%product;"
_LIMITS = {"u": range(1 << 32), "s": range(-1 << 31, 1 << 31)}

_Signs = Mapping[str, str]  # For each extended register "s", "u", or both if either is right.


@dataclass(frozen=True)
class WideMultiplies(AssemblyPass):
    """Multiply extended 32-bit numbers with `mul.wide`, which makes an address in one step."""

    name = "nvptx-wide-multiplies"
    target = Nvptx

    def run(self, assembly: str, context: Context) -> str:
        frozen = context.analyses.get(_frozen_symbols)
        pieces, at = [], 0
        for function in read_functions(assembly):
            if function.name in frozen or not (edits := _edits(function)):
                continue
            pieces += [assembly[at : function.body_start], _TEMPORARIES]
            at = function.body_start
            for statement, text in edits.items():
                pieces += [assembly[at : statement.start], text]
                at = statement.end
            message = f"Narrowed the factors of {counted(len(edits), 'product')} to 32 bits."
            context.remarks.passed(RemarkId.MULTIPLIES_WIDENED, function.name, message)
        return "".join([*pieces, assembly[at:]])


def _frozen_symbols(module: Module, target: Target) -> set[str]:
    return {function.symbol for function in module.definitions if function.is_frozen}


def _edits(function: PtxFunction) -> dict[Statement, str]:
    if not any(opcode in function.text for opcode in ("shl.b64", ".lo.s64")):
        return {}
    if "%low" in function.text or "%product" in function.text:
        return {}  # Inline asm has taken the names.
    parts = {statement: statement.parts() for statement in function.statements()}
    signs = _extended_registers(parts)
    edits = {statement: _widened(*parts[statement], signs) for statement in parts}
    return {statement: text for statement, text in edits.items() if text}


def _extended_registers(parts: Mapping[Statement, tuple[str, list[str]]]) -> _Signs:
    writes = Counter[str]()
    signs = {}
    for statement, (opcode, operands) in parts.items():
        written = operands[0] if operands else statement.text  # Inline asm may write any.
        if not written.startswith("["):
            writes.update(_WIDE_REGISTER.findall(written))
        if (match := _EXTENSION.fullmatch(opcode)) and _WIDE_REGISTER.fullmatch(written):
            signs[written] = "s" if match[1] == "s" else "u" if match[2] == "32" else "us"
    return {register: sign for register, sign in signs.items() if writes[register] == 1}


def _widened(opcode: str, operands: list[str], signs: _Signs) -> str | None:
    if opcode not in ("shl.b64", "mul.lo.s64", "mad.lo.s64"):
        return None
    result, left, right, *addend = operands
    if opcode == "shl.b64":
        if not (_CONSTANT.fullmatch(right) and 0 < int(right) < 32):
            return None
        right = str(1 << int(right))
    sign = next((s for s in signs.get(left, "") if _fits(right, s, signs)), None)
    if sign is None:
        return None
    lines = [f"cvt.u32.u64 \t%low0, {left}"]
    if right in signs:
        lines.append(f"cvt.u32.u64 \t%low1, {right}")
        right = "%low1"
    # ptxas makes worse code of `mad.wide` than of its two parts.
    lines.append(f"mul.wide.{sign}32 \t{'%product' if addend else result}, %low0, {right}")
    lines += [f"add.s64 \t{result}, {each}, %product" for each in addend]
    return "\n".join(f"\t{line};" for line in lines)


def _fits(factor: str, sign: str, signs: _Signs) -> bool:
    if _CONSTANT.fullmatch(factor):
        return int(factor) in _LIMITS[sign]
    return sign in signs.get(factor, "")
