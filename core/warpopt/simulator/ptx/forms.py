"""The types and options in an instruction's name, and how its meaning is listed."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from warpopt.simulator.encoding import signed
from warpopt.simulator.floats import BFLOAT, DOUBLE, FLOAT, HALF, Format
from warpopt.simulator.stops import UnmodelledError
from warpopt.targets.nvptx.inline_asm import Statement

T = TypeVar("T")


@dataclass(frozen=True)
class PtxType:
    bits: int
    is_signed: bool = False
    format: Format | None = None  # Of each lane, if it is a float.
    lanes: int = 1

    @property
    def mask(self) -> int:
        return (1 << self.bits) - 1

    def integer(self, bits: int) -> int:
        """The number that the low bits of a register stand for."""
        return signed(bits & self.mask, self.bits) if self.is_signed else bits & self.mask

    def clamp(self, number: int) -> int:
        least = -1 << self.bits - 1 if self.is_signed else 0
        return min(max(number, least), least + self.mask)


PRED, U32 = PtxType(1), PtxType(32)
_TYPES = {
    f"{kind}{bits}": PtxType(bits, is_signed=kind == "s")
    for kind in "bus"
    for bits in (8, 16, 32, 64, 128)
} | {
    "pred": PRED,
    "f16": PtxType(16, format=HALF),
    "bf16": PtxType(16, format=BFLOAT),
    "f16x2": PtxType(32, format=HALF, lanes=2),
    "bf16x2": PtxType(32, format=BFLOAT, lanes=2),
    "f32": PtxType(32, format=FLOAT),
    "f64": PtxType(64, format=DOUBLE),
}


def split(whole: int, bits: int, count: int) -> list[int]:
    """The parts of a value, lowest first."""
    return [whole >> n * bits & (1 << bits) - 1 for n in range(count)]


def join(parts: list[int], bits: int) -> int:
    return sum((part & (1 << bits) - 1) << n * bits for n, part in enumerate(parts))


class Form:
    """One instruction, with its modifiers sorted into types and options."""

    def __init__(self, statement: Statement) -> None:
        self.opcode = statement.opcode
        self.operands = statement.operands
        self.types = [_TYPES[each] for each in statement.modifiers if each in _TYPES]
        self.options = [each for each in statement.modifiers if each not in _TYPES]
        self._name = ".".join((statement.opcode, *statement.modifiers))

    @property
    def type(self) -> PtxType:
        if not self.types:
            raise self.unmodelled()
        return self.types[0]

    def option(self, pattern: str) -> str | None:
        """The first option that matches."""
        return next((each for each in self.options if re.fullmatch(pattern, each)), None)

    def required(self, pattern: str) -> str:
        if found := self.option(pattern):
            return found
        raise self.unmodelled()

    def unmodelled(self) -> UnmodelledError:
        return UnmodelledError(f"`{self._name[:60]}` in inline asm")


class Table(Generic[T]):
    """An instruction with an option that its entry does not list is not modelled."""

    def __init__(self) -> None:
        self._entries: dict[str, tuple[str, Callable[[Form], T]]] = {}

    def __call__(
        self, opcodes: str, options: str = ""
    ) -> Callable[[Callable[[Form], T]], Callable[[Form], T]]:
        """A decorator. `options` is a pattern for each option that the function allows for."""

        def add(meaning: Callable[[Form], T]) -> Callable[[Form], T]:
            self._entries.update(dict.fromkeys(opcodes.split(), (options, meaning)))
            return meaning

        return add

    def __contains__(self, form: Form) -> bool:
        if form.opcode not in self._entries:
            return False
        allowed, _ = self._entries[form.opcode]
        return all(re.fullmatch(allowed, option) for option in form.options)

    def meaning(self, form: Form) -> T:
        return self._entries[form.opcode][1](form)
