"""Reads the PTX that LLVM prints: its functions, their parameters and their instructions."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

NUMBER = "[0-9]{1,20}"
"""A pattern for up to 64 bits. Inline asm may hold a longer number, which `int` would refuse."""

_HEADER = re.compile(
    r"^// Start of file scope inline assembly$(?s:.*?)^// End of file scope inline assembly$"
    r"|^(?:\.visible |\.weak )?\.(entry|func)\s+(?:\([^)\n]*\) )?([\w$%]+)\(([^)]*)\)[^{;]*^\{$",
    re.MULTILINE,
)
_ASM = r"^\t// begin inline asm$(?s:.*?)^\t// end inline asm$"
_ASM_OR_END = re.compile(rf"{_ASM}|^(\}})$", re.MULTILINE)
_STATEMENT = re.compile(rf"{_ASM}|^.*$", re.MULTILINE)
_INSTRUCTION = re.compile(r"\t([a-z][\w.:]*) ?\t([^;\n]*);")
_ARRAY_PARAMETER = re.compile(rf"\.param \.align ({NUMBER}) \.b8 ([\w$%]+)\[({NUMBER})\]")
_PARAMETER = re.compile(
    rf"\.param (?:\.align ([1-9][0-9]{{0,9}}) )?\.[busf]({NUMBER}) [^,\[]*(?:\[({NUMBER})\])?"
)
_MNEMONIC = re.compile(
    r'//.*|/\*(?s:.*?)(?:\*/|\Z)|"[^"\n]*"'  # Stepped over.
    r"|(?<![\w$%.])([a-z]{0,30}[0-9]{0,2}\.[\w.:]{1,200}|%[a-z]+_[a-z_]+)"
)
WORD = re.compile(r"[%$A-Za-z_][\w$]*")
"""A register or a symbol."""


class Parameter(NamedTuple):
    """A parameter that is an array of bytes: a struct passed by value."""

    align: int
    size: int


class Statement(NamedTuple):
    """A line, or a whole piece of inline asm. Only a plain instruction has an opcode."""

    start: int  # Offsets in the module's text.
    end: int
    text: str

    def parts(self) -> tuple[str, list[str]]:
        """The opcode and the operands. A `{a, b}` list of registers is one operand."""
        match = _INSTRUCTION.match(self.text)
        if match is None:
            return "", []
        return match[1], re.findall(r"\{[^}]*\}|[^,\s][^,]*", match[2])


@dataclass(frozen=True)
class PtxFunction:
    name: str
    is_kernel: bool
    parameters: dict[str, Parameter]
    start: int
    text: str  # From the header to the closing brace.
    body_start: int

    @property
    def body(self) -> str:
        return self.text[self.body_start - self.start :]

    def statements(self) -> Iterator[Statement]:
        for match in _STATEMENT.finditer(self.text, self.body_start - self.start):
            yield Statement(self.start + match.start(), self.start + match.end(), match[0])

    @cached_property
    def code(self) -> str:
        """The body without comments."""
        return re.sub(r"//.*", "", self.body)


def read_functions(ptx: str) -> list[PtxFunction]:
    """The functions that have a body, other than those written in module-level asm."""
    functions, at = [], 0
    while header := _HEADER.search(ptx, at):
        at = header.end()
        if header[1]:
            ends = (match.end() for match in _ASM_OR_END.finditer(ptx, at) if match[1])
            at = next(ends, len(ptx))
            parameters = {
                name: Parameter(int(align), int(size))
                for align, name, size in _ARRAY_PARAMETER.findall(header[3])
            }
            text = ptx[header.start() : at]
            is_kernel = header[1] == "entry"
            functions.append(
                PtxFunction(header[2], is_kernel, parameters, header.start(), text, header.end())
            )
    return functions


def mnemonics(ptx: str) -> set[str]:
    """Each instruction with its modifiers, each directive, and each special register."""
    return set(_MNEMONIC.findall(ptx)) - {""}


def kernel_parameter_bytes(ptx: str) -> dict[str, int]:
    sizes = {}
    for header in (header for header in _HEADER.finditer(ptx) if header[1] == "entry"):
        size = 0
        for align, bits, count in _PARAMETER.findall(header[3]):
            width = max(int(bits) // 8, 1)
            size += -size % int(align or width) + width * int(count or 1)
        sizes[header[2]] = size
    return sizes


def replace_statements(ptx: str, edits: Iterable[tuple[Statement, str]]) -> str:
    """The edits are in the order of the text."""
    pieces, at = [], 0
    for statement, replacement in edits:
        pieces += [ptx[at : statement.start], replacement]
        at = statement.end
    return "".join([*pieces, ptx[at:]])
