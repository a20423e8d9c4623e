"""Counts the machine instructions of each function, with all the code that it reaches."""

from __future__ import annotations

import re

from bench import sass
from warpopt.targets.target import reachable

_GCN_FUNCTION = re.compile(r"^\t\.type\t(\S+),@function", re.MULTILINE)
_GCN_INSTRUCTION = re.compile(r"^\t([a-z][a-z0-9]*_[^;\n]*)", re.MULTILINE)
_WORD = re.compile(r"[\w$.]+")


def count_sass(listing: str) -> dict[str, int]:
    """From `nvdisasm --print-code`. NOPs are padding, and are left out."""
    functions = sass.read_functions(listing)
    return _count({name: sass.INSTRUCTION.findall(code.text) for name, code in functions.items()})


def count_gcn(assembly: str) -> dict[str, int]:
    _, *pieces = _GCN_FUNCTION.split(assembly)
    return _count(dict(zip(pieces[::2], map(_GCN_INSTRUCTION.findall, pieces[1::2]), strict=True)))


def _count(code: dict[str, list[str]]) -> dict[str, int]:
    mentions = {name: code.keys() & _WORD.findall(" ".join(code[name])) for name in code}
    return {
        name: sum(len(code[reached]) for reached in reachable(name, mentions.__getitem__))
        for name in code
    }
