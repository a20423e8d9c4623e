"""What ptxas makes of PTX: the machine code, and the figures that a case's `MAX` lines limit."""

from typing import NamedTuple

from bench.sass import disassemble, read_functions
from tests.support import need_nvdisasm, need_ptxas
from warpopt.targets.nvptx import toolkit


class Figures(NamedTuple):
    """Of a kernel and the functions that it calls."""

    stack: int
    registers: int
    instructions: int
    generic: int
    loop: int


def assemble(ptx, arch):
    """The listing, and the figures of each kernel."""
    need_ptxas()
    need_nvdisasm()
    assembled = toolkit.assemble(ptx, arch)
    listing = disassemble(assembled.cubin)
    code = read_functions(listing)
    return listing, {name: _measure(code[name], usage) for name, usage in assembled.usage.items()}


def _measure(code, usage):
    return Figures(
        stack=usage.stack_bytes,
        registers=usage.registers,
        instructions=len(code.opcodes()),
        generic=code.generic_accesses(),
        loop=code.longest_inner_loop(),
    )
