"""Counts the machine instructions of each function, with all the code that it reaches."""

from __future__ import annotations

import re

from warpopt.targets.target import reachable

_SASS_FUNCTION = re.compile(r"^\s*\.section\s+\.text\.([^,]+),", re.MULTILINE)
_SASS_INSTRUCTION = re.compile(r"^\s*/\*[0-9a-f]+\*/ +(?!NOP\b)(\S.*;)", re.MULTILINE)
_GCN_FUNCTION = re.compile(r"^\t\.type\t(\S+),@function", re.MULTILINE)
_GCN_INSTRUCTION = re.compile(r"^\t([a-z][a-z0-9]*_[^;\n]*)", re.MULTILINE)
_WORD = re.compile(r"[\w$.]+")


def count_sass(listing: str) -> dict[str, int]:
    """From `nvdisasm --print-code`. NOPs are padding, and are left out."""
    return _count(listing, _SASS_FUNCTION, _SASS_INSTRUCTION)


def count_gcn(assembly: str) -> dict[str, int]:
    return _count(assembly, _GCN_FUNCTION, _GCN_INSTRUCTION)


def _count(text: str, start: re.Pattern[str], instruction: re.Pattern[str]) -> dict[str, int]:
    _, *pieces = start.split(text)
    code = dict(zip(pieces[::2], map(instruction.findall, pieces[1::2]), strict=True))
    mentions = {name: code.keys() & _WORD.findall(" ".join(code[name])) for name in code}
    return {
        name: sum(len(code[reached]) for reached in reachable(name, mentions.__getitem__))
        for name in code
    }
