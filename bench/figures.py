"""The static figures of the kernels in some assembly, whichever compiler wrote it."""

from __future__ import annotations

from typing import NamedTuple

from bench import sass
from bench.instructions import count_gcn, count_sass
from warpopt.targets import Target
from warpopt.targets.nvptx import toolkit


class Figures(NamedTuple):
    """Of a kernel and the code that it reaches. Less is better. Each field is a column."""

    stack: int  # Bytes for each thread.
    spills: int  # Bytes.
    registers: int
    instructions: int
    generic: int  # Loads, stores and atomics that name no address space.


def measure(assembly: str, target: Target) -> dict[str, Figures]:
    """The figures of each kernel, by its symbol."""
    return (_measure_ptx if target.assembly == "ptx" else _measure_gcn)(assembly, target)


def _measure_ptx(ptx: str, target: Target) -> dict[str, Figures]:
    assembled = toolkit.assemble(ptx, target.processor)
    instructions = count_sass(sass.disassemble(assembled.cubin))
    return {
        kernel.name: Figures(
            stack=assembled.usage[kernel.name].stack_bytes,
            spills=assembled.usage[kernel.name].spill_bytes,
            registers=assembled.usage[kernel.name].registers,
            instructions=instructions[kernel.name],
            generic=kernel.generic_accesses,
        )
        for kernel in target.measure(ptx, resources=False)
    }


def _measure_gcn(gcn: str, target: Target) -> dict[str, Figures]:
    instructions = count_gcn(gcn)
    return {
        kernel.name: Figures(
            stack=kernel.local_bytes,
            spills=kernel.spill_bytes or 0,
            registers=kernel.registers or 0,
            instructions=instructions[kernel.name],
            generic=kernel.generic_accesses,
        )
        for kernel in target.measure(gcn, resources=True)
    }
