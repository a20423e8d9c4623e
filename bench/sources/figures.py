"""What ptxas makes of each kernel, whichever compiler wrote the PTX."""

from __future__ import annotations

from typing import NamedTuple

from bench import sass
from warpopt.symbols import demangle
from warpopt.targets import Target
from warpopt.targets.nvptx import toolkit


class Figures(NamedTuple):
    stack: int  # Bytes for each thread.
    spills: int  # Bytes.
    registers: int
    occupancy: int  # Per cent, as far as registers limit it.
    generic: int  # Loads, stores and atomics that name no address space.
    wide: int  # Loads and stores of 128 bits.
    to_exit: int | None  # Instructions, for a kernel without loops.
    loop: int  # Instructions in the longest innermost loop.


def measure(ptx: str, target: Target) -> dict[str, Figures]:
    """By demangled name: clang and nvcc give a kernel with internal linkage different symbols."""
    assembled = toolkit.assemble(ptx, target.processor)
    if not assembled.usage:
        return {}
    functions = sass.read_functions(sass.disassemble(assembled.cubin))
    figures = {}
    for symbol, usage in assembled.usage.items():
        code = functions[symbol]
        body = code.without_subroutines()
        loop = body.longest_inner_loop()
        figures[demangle(symbol)] = Figures(
            stack=usage.stack_bytes,
            spills=usage.spill_bytes,
            registers=usage.registers,
            occupancy=round(100 * target.occupancy(usage.registers)),
            generic=code.generic_accesses(),
            wide=code.wide_accesses(),
            to_exit=None if loop else body.instructions_to_exit(),
            loop=loop,
        )
    return figures
