"""Static figures of the kernels in PTX."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from warpopt.ir.layout import align_to
from warpopt.result import Kernel
from warpopt.symbols import demangle
from warpopt.targets.nvptx.graph import SymbolGraph
from warpopt.targets.nvptx.ptx import NUMBER
from warpopt.targets.target import Usage

_FRAME = re.compile(rf"\.local \.align \d+ \.b8\s+__local_depot\d+\[({NUMBER})\]")
_SHARED = re.compile(
    rf"\.shared \.align (?!0)({NUMBER}) \.[a-z]+({NUMBER}) ([\w$%]+)(?:\[({NUMBER})\])?;"
)
_ACCESS = re.compile(r"[\s;{](?:ld|ldu|st|atom|red)(\.[\w.:]+)")
_SPACE = re.compile(r"\.(?:global|shared|local|param|const)\b")


def count_generic(code: str) -> int:
    """How many accesses name no address space."""
    return sum(not _SPACE.search(modifiers) for modifiers in _ACCESS.findall(code))


def shared_variables(ptx: str) -> dict[str, tuple[int, int]]:
    """The alignment and size of each one whose size is fixed."""
    return {
        name: (int(align), int(bits) // 8 * int(count or 1))
        for align, bits, name, count in _SHARED.findall(ptx)
    }


def measure(ptx: str, usage: Mapping[str, Usage] | None = None) -> list[Kernel]:
    """Count in each kernel and all that it reaches. `usage` is what ptxas adds."""
    shared = shared_variables(ptx)
    graph = SymbolGraph(ptx, shared)
    frames = {f.name: sum(map(int, _FRAME.findall(f.code))) for f in graph.functions}
    generic = {f.name: count_generic(f.code) for f in graph.functions}
    kernels = []
    for name in (function.name for function in graph.functions if function.is_kernel):
        reached = graph.reached(name)
        shared_bytes = 0
        for align, size in (shared[symbol] for symbol in reached if symbol in shared):
            shared_bytes = align_to(shared_bytes, align) + size
        kernels.append(
            Kernel(
                name=name,
                demangled=demangle(name),
                local_bytes=graph.deepest(name, frames),
                shared_bytes=shared_bytes,
                generic_accesses=sum(generic.get(symbol, 0) for symbol in reached),
            )
        )
    if usage is None:
        return kernels
    return [
        replace(k, registers=usage[k.name].registers, spill_bytes=usage[k.name].spill_bytes)
        for k in kernels
    ]
