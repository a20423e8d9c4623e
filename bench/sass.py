"""Reads NVIDIA's machine code, as `nvdisasm --print-code` lists it."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from bench import tools

# Without its predicate. NOPs are padding, and are left out.
INSTRUCTION = re.compile(r"^\s*/\*[0-9a-f]+\*/\s+(?:@!?\w+\s+)?(?!NOP\b)([A-Z].*;)", re.MULTILINE)
_FUNCTION = re.compile(r"^\s*\.section\s+\.text\.([^,]+),", re.MULTILINE)
_SUBROUTINE = re.compile(r"^\$\S+:", re.MULTILINE)
_LABEL = re.compile(r"^(\.L\w+):", re.MULTILINE)
_BRANCH = re.compile(r"\bBRA\b.*\((\.L\w+)\).*")
_OPCODE = re.compile(r"[\w.]+")
_GENERIC_ACCESS = re.compile(r"(LD|ST|ATOM)\b")
_WIDE_ACCESS = re.compile(r"(LD|ST)[GSL]?\b.*\.128\b")


class Loop(NamedTuple):
    """Offsets in the text, from a label to the end of a branch back to it."""

    start: int
    end: int

    def contains(self, other: Loop) -> bool:
        return self.start < other.start and other.end <= self.end


class Code(NamedTuple):
    """A function. In a whole program, ptxas appends the subroutines that a kernel calls."""

    text: str

    def without_subroutines(self) -> Code:
        return Code(_SUBROUTINE.split(self.text)[0])

    def opcodes(self) -> list[str]:
        """With their modifiers, as in `LDG.E.128`."""
        return [_OPCODE.findall(line)[0] for line in INSTRUCTION.findall(self.text)]

    def generic_accesses(self) -> int:
        return sum(bool(_GENERIC_ACCESS.match(opcode)) for opcode in self.opcodes())

    def wide_accesses(self) -> int:
        """Loads and stores of 128 bits."""
        return sum(bool(_WIDE_ACCESS.match(opcode)) for opcode in self.opcodes())

    def instructions_to_exit(self) -> int:
        """Up to the last EXIT. What follows it is padding or a slow path."""
        opcodes = self.opcodes()
        exits = (count for count, opcode in enumerate(opcodes, 1) if opcode == "EXIT")
        return max(exits, default=len(opcodes))

    def longest_inner_loop(self) -> int:
        """In instructions; 0 if there is no loop."""
        loops = self._loops()
        innermost = (loop for loop in loops if not any(map(loop.contains, loops)))
        return max(map(self._length, innermost), default=0)

    def _loops(self) -> list[Loop]:
        labels = {label[1]: label.start() for label in _LABEL.finditer(self.text)}
        branches = _BRANCH.finditer(self.text)
        spans = (Loop(labels.get(branch[1], branch.end()), branch.end()) for branch in branches)
        # A forward branch spans nothing, and the one that ends each kernel spans only itself.
        return [span for span in spans if self._length(span) > 1]

    def _length(self, loop: Loop) -> int:
        return len(INSTRUCTION.findall(self.text[loop.start : loop.end]))


def disassemble(cubin: bytes) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "module.cubin")
        path.write_bytes(cubin)
        return tools.run("nvdisasm", "--print-code", path)


def read_functions(listing: str) -> dict[str, Code]:
    """By symbol."""
    _, *pieces = _FUNCTION.split(listing)
    return dict(zip(pieces[::2], map(Code, pieces[1::2]), strict=True))
