"""What ptxas makes of PTX: the machine code, and the figures that a case's `MAX` lines limit."""

import re
import tempfile
from typing import NamedTuple

from tests.support import need_nvdisasm, need_ptxas, output_of
from warpopt.targets.nvptx import toolkit

_KERNEL = re.compile(r"^\s*\.section\s+\.text\.([^,]+),", re.MULTILINE)
_OPCODE = re.compile(r"^\s*/\*[0-9a-f]+\*/\s+(?:@!?\w+\s+)?([A-Z]\w*)", re.MULTILINE)
_LABEL = re.compile(r"^(\.L\w+):", re.MULTILINE)
_BRANCH = re.compile(r"\bBRA\b.*\((\.L\w+)\)")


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
    assembled = toolkit.assemble(ptx, arch)
    with tempfile.NamedTemporaryFile(suffix=".cubin") as cubin:
        cubin.write(assembled.cubin)
        cubin.flush()
        listing = output_of(need_nvdisasm(), "--print-code", cubin.name)
    _, *pieces = _KERNEL.split(listing)
    code = dict(zip(pieces[::2], pieces[1::2], strict=True))
    return listing, {name: _measure(code[name], usage) for name, usage in assembled.usage.items()}


def _measure(code, usage):
    opcodes = [opcode for opcode in _OPCODE.findall(code) if opcode != "NOP"]
    return Figures(
        stack=usage.stack_bytes,
        registers=usage.registers,
        instructions=len(opcodes),
        generic=sum(opcode in ("LD", "ST", "ATOM") for opcode in opcodes),
        loop=longest_inner_loop(code),
    )


def longest_inner_loop(code):
    """In instructions. The branch to itself that ends each kernel is no loop."""
    labels = {label[1]: label.start() for label in _LABEL.finditer(code)}
    loops = [
        (labels[branch[1]], branch.end())
        for branch in _BRANCH.finditer(code)
        if labels[branch[1]] < branch.start()
    ]
    lengths = {(start, end): len(_OPCODE.findall(code[start:end])) for start, end in loops}
    loops = [loop for loop in loops if lengths[loop] > 1]

    def holds_another(start, end):
        return any(start < other_start and other_end <= end for other_start, other_end in loops)

    return max((lengths[loop] for loop in loops if not holds_another(*loop)), default=0)
