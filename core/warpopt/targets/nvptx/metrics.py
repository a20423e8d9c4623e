"""Static figures of the kernels in PTX."""

from __future__ import annotations

import re
from dataclasses import replace

from warpopt.ir.layout import align_to
from warpopt.result import Kernel
from warpopt.symbols import demangle
from warpopt.targets.nvptx import toolkit
from warpopt.targets.nvptx.ptx import WORD, read_functions
from warpopt.targets.target import reachable

_FRAME = re.compile(r"\.local \.align \d+ \.b8\s+__local_depot\d+\[(\d+)\]")
_SHARED = re.compile(r"\.shared \.align (\d+) \.[a-z]+(\d+) ([\w$%]+)(?:\[(\d+)\])?;")
_INITIALIZED = re.compile(r"^\.[^\n(=]* ([\w$]+)(?:\[\d+\])? = (.*[A-Za-z_].*);$", re.MULTILINE)
_ACCESS = re.compile(r"[\s;{](?:ld|ldu|st|atom|red)(\.[\w.:]+)")
_SPACE = re.compile(r"\.(?:global|shared|local|param|const)\b")


def measure(ptx: str, processor: str | None = None) -> list[Kernel]:
    """Count in each kernel and all that it reaches. With a processor, ask ptxas too."""
    functions = {function.name: function for function in read_functions(ptx)}
    shared = {
        name: (int(align), int(bits) // 8 * int(count or 1))
        for align, bits, name, count in _SHARED.findall(ptx)
    }
    # A variable counts for what its initializer names: a table of functions, say.
    texts = dict(_INITIALIZED.findall(ptx)) | {name: f.code for name, f in functions.items()}
    known = texts.keys() | shared.keys()
    mentions = {
        name: sorted(known.intersection(WORD.findall(text))) for name, text in texts.items()
    }
    frames = {name: sum(map(int, _FRAME.findall(text))) for name, text in texts.items()}
    generic = {
        name: sum(not _SPACE.search(modifiers) for modifiers in _ACCESS.findall(text))
        for name, text in texts.items()
    }
    depths: dict[str, int] = {}

    def deepest(name: str) -> int:
        if name not in depths:
            depths[name] = 0  # A recursive call adds nothing that can be counted.
            depths[name] = frames.get(name, 0) + max(
                map(deepest, mentions.get(name, ())), default=0
            )
        return depths[name]

    kernels = []
    for name in (function.name for function in functions.values() if function.is_kernel):
        reached = reachable(name, lambda symbol: mentions.get(symbol, ()))
        shared_bytes = 0
        for align, size in (shared[symbol] for symbol in reached if symbol in shared):
            shared_bytes = align_to(shared_bytes, align) + size
        kernels.append(
            Kernel(
                name=name,
                demangled=demangle(name),
                local_bytes=deepest(name),
                shared_bytes=shared_bytes,
                generic_accesses=sum(generic.get(symbol, 0) for symbol in reached),
            )
        )
    if processor is None:
        return kernels
    usage = toolkit.assemble(ptx, processor).usage
    return [
        replace(k, registers=usage[k.name].registers, spill_bytes=usage[k.name].spill_bytes)
        for k in kernels
    ]
