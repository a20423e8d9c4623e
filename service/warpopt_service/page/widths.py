"""How many bytes the widest access to global memory moves, in each function's own assembly."""

from __future__ import annotations

import re

from warpopt import Result
from warpopt.targets.amdgpu.metrics import split_symbols
from warpopt.targets.nvptx.graph import SymbolGraph

_PTX = re.compile(r"\b(?:ldu?|st)[\w.:]*?\.global[\w.:]*?(?:\.v(\d))?\.[bsuf](\d+)\s")
_GCN = re.compile(r"^\tglobal_(?:load|store)_(?:lds_|d16_|hi_|addtid_)*([a-z]+)(\d*)", re.MULTILINE)
_GCN_BYTES = {"byte": 1, "short": 2, "dword": 4, "dwordx": 4}


def widest_accesses(result: Result) -> dict[str, int]:
    """A function with no such access is left out."""
    if result.ptx:
        functions = SymbolGraph(result.ptx, {}).functions
        widths = {function.name: _in_ptx(function.code) for function in functions}
    else:
        symbols = split_symbols(result.gcn or "")
        widths = {label.strip('"'): _in_gcn(code) for label, code in symbols.items()}
    return {name: max(found) for name, found in widths.items() if found}


def _in_ptx(code: str) -> list[int]:
    return [int(lanes or 1) * int(bits) // 8 for lanes, bits in _PTX.findall(code)]


def _in_gcn(code: str) -> list[int]:
    """Up to gfx10 an access is `ubyte` or `dwordx4`, and from gfx11 `u8` or `b128`."""
    widths = []
    for unit, number in _GCN.findall(code):
        size = next((size for name, size in _GCN_BYTES.items() if unit.endswith(name)), None)
        if size:
            widths.append(size * int(number or 1))
        elif number:
            widths.append(int(number) // 8)
    return widths
