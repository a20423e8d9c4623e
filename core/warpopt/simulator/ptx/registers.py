"""The registers of one run of an asm statement, and the operands that name them."""

from __future__ import annotations

import re
from collections.abc import Callable, Generator
from functools import cache

from warpopt.ir import Call
from warpopt.simulator.builtins import Invocation, builtin_for
from warpopt.simulator.encoding import Datum
from warpopt.simulator.floats import DOUBLE, FLOAT
from warpopt.simulator.frames import Frame
from warpopt.simulator.ptx.forms import PtxType, join, split
from warpopt.simulator.stops import UnmodelledError
from warpopt.simulator.threads import Running

CARRY = "%carry"
"""The condition code, which no operand can name."""

_ADDRESS = re.compile(r"\[([^\[\]+,]+)(?:\+([^\[\]+,]+))?\]")
_WIDEST = PtxType(64)


class Registers:
    """A value may have more bits than its register. Whoever reads it takes those of its type."""

    def __init__(self, call: Call, frame: Frame, values: dict[str, int]) -> None:
        self.call = call
        self.frame = frame
        self.values = values

    def read(self, operand: str, type_: PtxType) -> int:
        """An integer of a signed type comes with its sign."""
        if operand in self.values:
            return type_.integer(self.values[operand])
        if operand.startswith("!"):
            return self.read(operand[1:], type_) ^ 1
        if operand.startswith("{"):
            parts = elements(operand)
            each = PtxType(type_.bits // len(parts))
            return join([self.read(part, each) for part in parts], each.bits)
        if operand.startswith("%") or operand == "WARP_SZ":
            return type_.integer(self._special(operand))
        return type_.integer(_literal(operand, type_))

    def write(self, operand: str, value: int, type_: PtxType) -> None:
        if operand.startswith("{"):
            names = elements(operand)
            each = PtxType(type_.bits // len(names))
            for name, part in zip(names, split(value, each.bits, len(names)), strict=True):
                self.write(name, part, each)
        elif operand in self.values or operand == CARRY:
            self.values[operand] = type_.integer(value)
        elif operand != "_":
            raise _unknown(operand)

    def address(self, operand: str) -> int:
        match = _ADDRESS.fullmatch(operand)
        if match is None:
            raise _unknown(operand)
        offset = self.read(match[2], _WIDEST) if match[2] else 0
        return self.read(match[1], _WIDEST) + offset & _WIDEST.mask

    def intrinsic(self, name: str, *arguments: Datum) -> Running:
        """Do as the NVVM intrinsic of this name does."""
        name = f"llvm.nvvm.{name}"
        builtin = builtin_for(name)
        assert builtin, name
        result = builtin(Invocation(self.call, name, list(arguments), self.frame))
        return (yield from result) if isinstance(result, Generator) else result

    def _special(self, operand: str) -> int:
        register = "warpsize" if operand == "WARP_SZ" else operand[1:].replace("_", ".")
        name = f"llvm.nvvm.read.ptx.sreg.{register}"
        if (builtin := builtin_for(name)) is None:
            raise _unknown(operand)
        return int(builtin(Invocation(self.call, name, [], self.frame)))


Step = Callable[[Registers], Running | None]
"""One instruction. If it waits, it returns the rest of its work."""


def elements(operand: str) -> list[str]:
    """Of a vector such as `{a,b}`. Any other operand is its own only element."""
    return operand.strip("{}").split(",")


@cache
def _literal(text: str, type_: PtxType) -> int:
    if re.fullmatch(r"0[fF][0-9a-fA-F]{8}|0[dD][0-9a-fA-F]{16}", text):
        bits, written = int(text[2:], 16), FLOAT if text[1] in "fF" else DOUBLE
        if type_.format is None or type_.format is written:
            return bits
        return type_.format.bits(written.number(bits))
    if type_.format:
        if re.fullmatch(r"-?\d+(\.\d*)?([eE][-+]?\d+)?", text):
            return type_.format.bits(float(text))
    elif match := re.fullmatch(r"(-?(?:0[xX][0-9a-fA-F]+|0[bB][01]+|[1-9]\d*))U?", text):
        return int(match[1], 0)
    elif match := re.fullmatch(r"(-?0[0-7]*)U?", text):
        return int(match[1], 8)
    raise _unknown(text)


def _unknown(operand: str) -> UnmodelledError:
    if operand == CARRY:
        return UnmodelledError("a carry from one inline asm statement to another")
    return UnmodelledError(f"the operand `{operand[:60]}` in inline asm")
