"""A function's basic blocks and loops in assembly, from the comments that codegen prints."""

from __future__ import annotations

import re
from typing import NamedTuple

_BLOCK = re.compile(
    r"^(?:(?:\$L__|\.L)(BB\d+_\d+)|(?://|;) %bb\.\d+):(?:[ \t]*(?://|;) %(.+))?", re.M
)
_HEADING = re.compile(r".*\n(?: +(?://|;).*\n)*")
_ENCLOSING = re.compile(r"(?:in Loop: Header=|Parent Loop )(BB\d+_\d+)")
_INSTRUCTION = re.compile(r"^\t(?:@!?%\w+ )?([a-z][\w.:]*)", re.MULTILINE)


class AssemblyBlock(NamedTuple):
    name: str  # In the IR, if it has one there.
    text: str
    loops: tuple[str, ...]  # Each loop that holds it, as the name of its header in the IR.

    @property
    def opcodes(self) -> list[str]:
        return _INSTRUCTION.findall(self.text)


def read_blocks(function: str) -> list[AssemblyBlock]:
    _, *pieces = _BLOCK.split(function)
    rows = list(zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True))
    names = {label: (name or "").strip() for label, name, _ in rows}
    nests = {
        label: (*_ENCLOSING.findall(heading), label)
        for label, _, text in rows
        if "Loop Header" in (heading := _heading(text))
    }
    blocks = []
    for label, name, text in rows:
        enclosing = _ENCLOSING.findall(_heading(text))
        header = enclosing[0] if enclosing and label not in nests else label
        loops = tuple(names.get(each, "") for each in nests.get(header, ()))
        blocks.append(AssemblyBlock((name or "").strip(), text, loops))
    return blocks


def _heading(block: str) -> str:
    """The comments that follow the label."""
    return match[0] if (match := _HEADING.match(block)) else ""
